import { accountStream } from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import { describeWith, PASSWORD, scratchFolders, until, Visitor } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { newBrowser, startPushStandIn } from '../support/push-stand-in';
import { MINUTE, school } from '../support/school';

const newFolder = scratchFolders();

describeWith(['openssl'], 'with a stand-in for the push service', () => {
  let service;
  beforeAll(async () => (service = await startPushStandIn(await newFolder())));
  afterAll(() => service.stop());

  describeEmbedded('push', (chalkpost) => {
    const { wait, assign, append, loseAllThatIsDerived, bundles } = school(chalkpost);
    const isSubscribed = async (session) => (await session.get('/push-subscription')).subscribed;

    async function subscribe(teacher, status) {
      const [browser, session] = [service.addBrowser(status), new Visitor(chalkpost.url)];
      await session.ok('POST', '/api/auth/sign-in/email', { email: teacher.email, password: PASSWORD });
      await session.ok('PUT', '/push-subscription', browser.subscription);
      await session.ok('PATCH', '/preferences', { pushNotifications: true });
      return Object.assign(browser, { session });
    }

    it('refuses other hosts and unusable keys, and stores nothing', async () => {
      const ada = await chalkpost.signUp();
      await ada.get('/profile');
      const head = await chalkpost.head();
      const refusal = async (changes) =>
        (await ada.call('PUT', '/push-subscription', { ...newBrowser().subscription, ...changes })).body;
      for (const endpoint of [`${chalkpost.url}/healthz`, 'https://push.example/abc'])
        expect(await refusal({ endpoint })).toMatchObject({
          status: 400,
          detail: expect.stringContaining('only by HTTPS'),
        });
      expect((await refusal({ p256dh: `B${'A'.repeat(86)}` })).detail).toMatch(/^p256dh must be/);
      expect((await refusal({ auth: 'short' })).detail).toMatch(/^auth must be/);
      expect(await chalkpost.head()).toBe(head);
    });

    it('says who handed in, signed and encrypted, to each browser that is still signed in', async () => {
      const ada = await chalkpost.signUp();
      const [id, early, mia, leo, noor] = await assign(ada, ['Early', 'Mia', 'Leo', 'Noor']);
      await early.handIn();
      const [laptop, phone] = [await subscribe(ada), await subscribe(ada)];
      await mia.handIn();
      await leo.handIn();
      await wait(1.1);
      await phone.session.ok('POST', '/api/auth/sign-out');
      await noor.handIn();
      await wait(1.1);
      await loseAllThatIsDerived();

      expect(laptop.received.map(({ message }) => message)).toEqual([
        {
          title: '2 new hand-ins',
          body: 'Mia: Fractions\nLeo: Fractions',
          path: '/submissions',
          tag: 'hand-ins-0',
        },
        {
          title: 'Noor handed in',
          body: 'Fractions',
          path: `/submissions?instance=${id}&person=${noor.id}`,
          tag: 'hand-ins-1',
        },
      ]);
      expect(phone.received).toHaveLength(1);
      const { publicKey } = await ada.get('/push-subscription');
      expect(laptop.received[0].vapid).toMatchObject({
        valid: true,
        publicKey,
        aud: 'https://fcm.googleapis.com',
      });
      expect([await isSubscribed(laptop.session), await isSubscribed(ada)]).toEqual([true, false]);
      expect(await chalkpost.sql(`select from events where body like '%googleapis%'`)).toEqual([]);
    });

    it('ends with a password reset', async () => {
      const ada = await chalkpost.signUp();
      const { id } = await ada.get('/profile');
      await subscribe(ada);
      await ada.ok('POST', '/api/auth/request-password-reset', { email: ada.email, redirectTo: '/auth' });
      const token = new URL((await chalkpost.mail.waitFor(ada.email, 2)).link).pathname.split('/').pop();
      await ada.ok('POST', '/api/auth/reset-password', { token, newPassword: `new ${PASSWORD}` });
      expect((await chalkpost.part(Streams).read(accountStream, id, id)).browsers.size).toBe(0);
    });

    it('forgets what is gone, follows no redirect, checks the host again, and fits the longest text', async () => {
      const ada = await chalkpost.signUp();
      const [, ...students] = await assign(ada, Array(4).fill('𝒜'.repeat(100)), '𝒯'.repeat(200));
      const browsers = [await subscribe(ada, 404), await subscribe(ada, 410), await subscribe(ada, 307)];
      const stored = newBrowser('https://push.example/stored').subscription;
      await append(ada, accountStream, undefined, {
        type: 'PushSubscribed',
        data: { sessionId: crypto.randomUUID() },
        text: stored,
      });
      for (const student of students) await student.handIn();
      await wait(1.1);
      await wait(1);
      expect(browsers.map(({ received }) => received.length)).toEqual([1, 1, 1]);
      expect(await Promise.all(browsers.map(({ session }) => isSubscribed(session)))).toEqual([
        false,
        false,
        true,
      ]);
      expect(service.paths.filter((path) => ['/moved', '/stored'].includes(path))).toEqual([]);
      expect(browsers[0].received[0].message.body).toMatch(/\nand 2 more$/);
      expect(browsers[0].received[0].bytes).toBeLessThanOrEqual(4096);
    });

    it('gives up on a silent service and tries again, while mail goes on', async () => {
      // At this pace the worker has two places for mail, which two stalled pushes would fill.
      await chalkpost.restart({ MAIL_PER_MINUTE: '60' });
      const [teachers, browsers, students] = [[await chalkpost.signUp(), await chalkpost.signUp()], [], []];
      for (const teacher of teachers) {
        browsers.push(await subscribe(teacher, 'silent'));
        students.push((await assign(teacher, ['Mia']))[1]);
      }
      for (const student of students) await student.handIn();
      await chalkpost.settle();
      // The time limits of the pushes run out when the test says so, however slow the machine is.
      const { clock } = chalkpost;
      const [at, timeLimits] = [clock.at.bind(clock), []];
      clock.at = (time, callback) => {
        if (time - clock.now() < 6_000) return at(time, callback);
        timeLimits.push(callback);
        return () => undefined;
      };
      clock.set(clock.now() + 1.1 * MINUTE);
      await until('both pushes hang', () => browsers.every(({ received }) => received.length > 0));
      await teachers[0].send({ personId: students[0].id });
      await chalkpost.mail.waitFor(students[0].email, 2);
      expect(
        await chalkpost.sql(
          `select from due_work where key like 'hand-in-push %' and lease is not null and failures = 0`,
        ),
      ).toHaveLength(2);

      for (const browser of browsers) browser.status = 201;
      delete clock.at;
      for (const runOut of timeLimits) runOut();
      await wait(20);
      expect(browsers.map(({ received }) => received.map(({ message }) => message.tag))).toEqual(
        Array(2).fill(['hand-ins-0', 'hand-ins-0']),
      );
      expect(teachers.map((teacher) => bundles(teacher).length)).toEqual([1, 1]);
    });
  });
});
