import { readMetric, Visitor } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('/metrics', (chalkpost) => {
  const scrape = (headers) =>
    new Visitor(chalkpost.url).call('GET', `${chalkpost.url}/metrics`, undefined, headers);

  it('shows how far the read tables lag, and names routes but no ids', async () => {
    const teacher = await chalkpost.signUp();
    const { id } = await teacher.addPerson('Mia');
    await teacher.get(`/people/${id}`);
    await chalkpost.settle();
    const { text } = await scrape();
    expect(
      ['projection_lag_seconds', 'consumer_lag_messages', 'projector_leading'].map((name) =>
        readMetric(text, `chalkpost_${name}`),
      ),
    ).toEqual([0, 0, 1]);
    expect(text).toContain('route="/api/v1/people/:id"');
    expect(text).not.toContain(id);

    await chalkpost.sql(`alter table reads.groups add constraint broken check (false) not valid`);
    await teacher.create('/groups', { name: '7b' });
    chalkpost.clock.set(chalkpost.clock.now() + 600_000);
    expect(readMetric((await scrape()).text, 'chalkpost_projection_lag_seconds')).toBeGreaterThan(600);
    await chalkpost.sql('alter table reads.groups drop constraint broken');
  });

  it('is for the operator alone', async () => {
    expect((await scrape({ 'x-forwarded-for': '203.0.113.9' })).status).toBe(404);
    await chalkpost.restart({ PUBLIC_URL: 'https://homework.school.example' });
    expect((await scrape()).status).toBe(404);
    await chalkpost.restart({ METRICS_TOKEN: 'the operators token' });
    expect((await scrape({ authorization: 'Bearer a guess' })).status).toBe(404);
    expect((await scrape({ authorization: 'Bearer the operators token' })).status).toBe(200);
  });
});
