import { EventLog } from '@chalkpost/event-store';
import { StoreUnavailable } from '@chalkpost/runtime';
import { startPostgres, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeOnServer } from '../support/installation';

describeOnServer('while a store is away', (chalkpost) => {
  chalkpost.findPostgres = startPostgres;

  it('signing out is refused, and not merely said to be done', async () => {
    const teacher = await chalkpost.signUp();
    await chalkpost.postgres.whileDown(async () => {
      for (const request of [
        ['POST', '/api/auth/sign-out'],
        ['GET', '/api/auth/get-session'],
        ['GET', '/profile'],
        ['GET', '/profile', undefined, { 'x-api-key': 'chalkpost_unchecked' }],
        ['GET', '/profile', undefined, { authorization: 'Bearer un.check.ed' }],
      ]) {
        expect((await teacher.call(...request)).body).toMatchObject({ status: 503, code: 'store-away' });
      }
    });
    await until('it is back', async () => (await teacher.call('GET', '/profile')).status === 200);
  });

  it('waiting mail keeps its due time and its count of failures', async () => {
    const teacher = await chalkpost.signUp();
    chalkpost.mail.refuse = () => '451 Try later';
    await teacher.send({ personId: (await teacher.addPerson('Mia')).id });
    await chalkpost.settle();
    const reads = jest
      .spyOn(chalkpost.part(EventLog), 'readStream')
      .mockRejectedValue(new StoreUnavailable('The event log'));
    const row = async () =>
      (
        await chalkpost.sql(`select due_at, failures, failing_since from due_work where key like 'mail %'`)
      )[0];
    await until('it has met the outage', () => reads.mock.calls.length >= 2);
    const before = await row();
    const tries = reads.mock.calls.length;
    await until('it has met it twice more', () => reads.mock.calls.length >= tries + 2);
    expect(await row()).toEqual(before);
    expect(before.failures).toBeGreaterThan(0);
    reads.mockRestore();
  });
});
