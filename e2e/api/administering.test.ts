import { accounts } from '@chalkpost/cli';
import { PARTS } from '@chalkpost/host';
import { handIn, PASSWORD, uniqueAddress, until, Visitor } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { APP_SECRET, outputOf, restoring } from '../support/restoring';

const DAY = 24 * 60 * 60_000;
const { steps } = restoring();

describeOnServer(
  'the operator’s hold on accounts',
  (chalkpost) => {
    const run = async (request = '') =>
      (await outputOf((print) => accounts(chalkpost.part(PARTS), print, request))).output;
    const tokenIn = (text) => /invitation=(\S+)/.exec(text)?.[1];
    const signUp = (email, invitation, name = 'Ada Byron') =>
      new Visitor(chalkpost.url).call('POST', '/api/auth/sign-up/email', {
        name,
        email,
        password: PASSWORD,
        invitation,
      });
    const signIn = (visitor, email) =>
      visitor.call('POST', '/api/auth/sign-in/email', { email, password: PASSWORD });
    const mailed = (students) => students.flatMap(({ email }) => chalkpost.mail.to(email));

    async function confirm(email) {
      const visitor = new Visitor(chalkpost.url);
      await visitor.call('GET', (await chalkpost.mail.waitFor(email)).link);
      expect((await signIn(visitor, email)).status).toBe(200);
      return visitor;
    }

    it('prints a first link at each start with no account, and ends them all with the first account', async () => {
      const older = tokenIn(chalkpost.running.greeting);
      await chalkpost.restart();
      const first = tokenIn(chalkpost.running.greeting);
      expect((await signUp(uniqueAddress('stranger'))).body.code).toBe('INVITATION_NEEDED');

      const rivals = [uniqueAddress('one'), uniqueAddress('two'), uniqueAddress('three')];
      await Promise.all(rivals.map((email) => signUp(email, first)));
      const made = await chalkpost.sql('select email from auth_users');
      expect(made).toHaveLength(1);
      await confirm(made[0].email);

      for (const token of [older, first, 'made-up'])
        expect((await signUp(uniqueAddress('late'), token)).body.code).toBe('INVITATION_EXPIRED');
      await chalkpost.restart();
      expect(tokenIn(chalkpost.running.greeting)).toBeUndefined();
    });

    it('an invitation makes one account, for its address, which can be corrected until it is confirmed', async () => {
      const email = uniqueAddress('invited');
      const replaced = tokenIn(await run(`invite ${email}`));
      const token = tokenIn(await run(`invite ${email.toUpperCase()}`));
      expect(await run()).toContain(`${email} is invited`);
      expect((await signUp(email, replaced)).body.code).toBe('INVITATION_EXPIRED');
      expect((await signUp(email)).body.code).toBe('INVITATION_NEEDED');
      expect((await signUp(uniqueAddress('friend'), token)).body.code).toBe('INVITATION_FOR_OTHER');

      await signUp(email, token, 'Ada Byorn');
      await signUp(email, token, 'Ada Lovelace');
      await chalkpost.mail.waitFor(email, 2);
      const ada = await confirm(email);
      expect((await ada.get('/profile')).fullName).toBe('Ada Lovelace');
      await expect(run(`invite ${email}`)).rejects.toThrow('already has an account');
      await expect(run('invite ada')).rejects.toThrow('not an e-mail address');

      await run(`delete ${email}`);
      expect((await ada.call('GET', '/profile')).status).toBe(401);
      expect((await signUp(email, token)).body.code).toBe('INVITATION_EXPIRED');
      expect(await run()).not.toContain(email);
    });

    it('an invitation expires after a week', async () => {
      const email = uniqueAddress('slow');
      const token = tokenIn(await run(`invite ${email}`));
      await chalkpost.travelTo(chalkpost.clock.now() + 7 * DAY);
      expect((await signUp(email, token)).body.code).toBe('INVITATION_EXPIRED');
    });

    it('keeps mail over the daily cap for the next day, tells the teacher once, and holds up nobody else', async () => {
      await chalkpost.restart({ SIGNUP: 'open', MAIL_PER_ACCOUNT_PER_DAY: '3' });
      await chalkpost.travelTo((Math.floor(chalkpost.clock.now() / DAY) + 1.5) * DAY);
      const [ada, bob] = [await chalkpost.signUp(), await chalkpost.signUp()];
      const [{ groupId, students }, other] = [await ada.addClass(8), await bob.addClass(3)];
      await ada.send({ groupIds: [groupId] });
      await bob.send({ groupIds: [other.groupId] });
      await chalkpost.settle();
      expect([mailed(students).length, mailed(other.students).length]).toEqual([3, 3]);
      const notices = ({ email }) =>
        chalkpost.mail.to(email).filter(({ subject }) => /daily limit/.test(subject));
      expect([notices(ada).length, notices(bob).length]).toEqual([1, 0]);
      expect(JSON.stringify(await ada.get('/status'))).toContain('limit of 3 messages a day');
      const change = { newEmail: uniqueAddress('anyone'), password: PASSWORD };
      expect((await ada.call('POST', '/api/auth/change-email', change)).body.code).toBe('MAIL_CAP_REACHED');

      await chalkpost.travelTo(chalkpost.clock.now() + 0.6 * DAY);
      expect([mailed(students).length, notices(ada).length]).toEqual([6, 2]);
      await chalkpost.restart({ MAIL_PER_ACCOUNT_PER_DAY: 'off' });
      await chalkpost.settle();
      expect(students.map((student) => mailed([student]).length)).toEqual(Array(8).fill(1));
      expect(await run()).toMatch(new RegExp(`${ada.email} +active +\\S+ +8 +8 +0.0 kB`));
    });

    it('a suspension stops every way in and all mail, outlasts a restore, and loses nothing', async () => {
      chalkpost.clock.set(Date.now());
      const [ada, bob] = [await chalkpost.signUp(), await chalkpost.signUp()];
      const [mia, leo] = [await ada.addPerson('Mia'), await ada.addPerson('Leo')];
      await ada.send({ personId: mia.id });
      const { link } = await chalkpost.mail.waitFor(mia.email);
      await ada.send({ personId: leo.id, scheduledSendDate: new Date(Date.now() + DAY).toISOString() });
      await ada.ok('POST', '/calendar-feed');
      const feed = (await ada.get('/calendar-feed')).url;
      const tokens = [
        (await ada.get('/api/auth/token')).token,
        (await ada.ok('POST', '/api/auth/api-key/create', { name: 'Sync' })).key,
        new URL((await ada.ok('POST', '/auditor-links', { name: 'Inspector' })).url).hash.slice(1),
      ];
      const anyone = new Visitor(chalkpost.url);
      const statuses = async () =>
        (
          await Promise.all([
            ada.call('GET', '/history'),
            ...tokens.map((token) =>
              anyone.call('GET', '/history', undefined, { authorization: `Bearer ${token}` }),
            ),
            anyone.call('GET', feed),
          ])
        ).map(({ status }) => status);
      expect(await statuses()).toEqual([200, 200, 200, 200, 200]);

      await run(`suspend ${ada.email}`);
      expect(await statuses()).toEqual([401, 401, 401, 401, 404]);
      expect((await bob.call('GET', '/history')).status).toBe(200);
      const { backUpNow, startAgainFrom } = steps(chalkpost);
      await startAgainFrom(await backUpNow(), { DATABASE_URL: await chalkpost.postgres.createDatabase() });
      await chalkpost.travelTo(Date.now() + 2 * DAY);
      expect(await statuses()).toEqual([401, 401, 401, 401, 404]);
      expect((await signIn(ada, ada.email)).body.code).toBe('ACCOUNT_SUSPENDED');
      expect(await run()).toMatch(new RegExp(`${ada.email} +suspended`));
      expect(mailed([leo])).toEqual([]);
      expect((await handIn(link, 'Done')).status).toBe(200);

      await run(`resume ${ada.email}`);
      await until('the waiting homework has left', () => mailed([leo]).length === 1);
      expect(await statuses()).toEqual([401, 401, 200, 200, 200]);
      expect((await signIn(ada, ada.email)).status).toBe(200);
      await expect(run('suspend nobody@school.example')).rejects.toThrow('No account has');
    });
  },
  { SIGNUP: 'invite', APP_SECRET },
);
