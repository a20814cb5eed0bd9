import { RequestRateLimiter } from '@chalkpost/command-api';
import { Settings } from '@chalkpost/config';
import { openPage, Visitor } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeEmbedded } from '../support/installation';
import { sendToStudent } from '../support/students-side';

describeEmbedded('rate limits', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp()));
  afterEach(() => jest.restoreAllMocks());

  /** Sends requests on a clock that stands still, and answers with how many passed and the first that did not. */
  async function untilRefused(send) {
    chalkpost.part(Settings).rateLimits = true;
    const now = chalkpost.clock.now();
    const still = jest.spyOn(chalkpost.clock, 'now').mockReturnValue(now);
    for (let passed = 0; ; passed++) {
      const refused = await send();
      if (refused.status === 429 || passed > 700)
        return { passed, refused, wait: (seconds) => still.mockReturnValue(now + seconds * 1000) };
    }
  }

  it('limits posts by link, gives back what was typed, and lets a classmate at the same address by', async () => {
    const [mia, leo] = [await sendToStudent(chalkpost, teacher), await sendToStudent(chalkpost, teacher)];
    const body = new URLSearchParams({ intent: 'draft', answer: 'My words' });
    const post = ({ link }) => fetch(link, { method: 'POST', body, redirect: 'manual' });
    const { passed, refused, wait } = await untilRefused(() => post(mia));
    expect([passed, refused.headers.get('retry-after')]).toEqual([120, '2']);
    expect(await refused.text()).toMatch(/try again in 2 seconds.*>My words<.*value="draft".*Try again/s);
    expect([(await post(leo)).status, (await openPage(mia.link)).status]).toEqual([303, 200]);
    wait(2);
    expect((await post(mia)).status).toBe(303);
  });

  it('limits an auditor’s link and wrong keys, and neither stops the teacher', async () => {
    const { url } = await teacher.ok('POST', '/auditor-links', { name: 'Inspector' });
    const ask = (token) => () =>
      new Visitor(chalkpost.url).call('GET', '/history/access', undefined, {
        authorization: `Bearer ${token}`,
      });
    const auditor = await untilRefused(ask(new URL(url).hash.slice(1)));
    expect([auditor.passed, auditor.refused.body.code]).toEqual([600, 'rate-limited']);
    const stranger = await untilRefused(ask('chalkpost_wrong'));
    expect([stranger.passed, stranger.refused.headers.get('retry-after')]).toEqual([300, '1']);
    expect((await teacher.call('GET', '/people')).status).toBe(200);
    chalkpost.part(Settings).rateLimits = false;
    expect((await ask('chalkpost_wrong')()).status).toBe(401);
  });

  it('lets an account’s browsers make 5,000 requests at once, and counts no other account’s', async () => {
    chalkpost.part(Settings).rateLimits = false;
    const [busy, other] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const { id } = await busy.get('/profile');
    chalkpost.part(Settings).rateLimits = true;
    jest.spyOn(chalkpost.clock, 'now').mockReturnValue(chalkpost.clock.now());
    for (let n = 0; n < 4_990; n++) chalkpost.part(RequestRateLimiter).count('browser', id);
    const { passed } = await untilRefused(() => busy.call('GET', '/profile'));
    expect([passed, (await other.call('GET', '/profile')).status]).toEqual([10, 200]);
  });
});
