import { PASSWORD, Teacher, uniqueAddress, Visitor } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';

describeOnServer(
  'two replicas behind a proxy',
  (chalkpost) => {
    let urls;
    let clients = 0;

    beforeAll(async () => (urls = [chalkpost.url, await chalkpost.addReplica()]));
    afterEach(() => chalkpost.sql('delete from auth_rate_limits'));

    /** With a hash of the product's own cost, so that guesses overlap as they would in life. */
    const signUp = () => Teacher.signUp(chalkpost.url, chalkpost.mail);
    /** Takes the replicas in turn, and comes from a new client each time unless `headers` name one. */
    const post = (path, body, headers = {}) =>
      new Visitor(urls[++clients % 2]).call('POST', `/api/auth/${path}`, body, {
        'x-forwarded-for': `10.0.${clients >> 8}.${clients % 256}`,
        ...headers,
      });
    const atOnce = (count, request) => Promise.all(Array.from({ length: count }, (_, n) => request(n)));
    const counted = (answers) =>
      answers.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});
    const askForReset = (headers, path = 'request-password-reset') =>
      post(path, { email: 'nobody@school.example' }, headers);
    const visible = ({ status, headers, text }) => ({
      status,
      headers: [...headers].filter(([name]) => !/^(date|x-request-id|(x-)?retry-after)$/.test(name)),
      text: text.replace(/"(id|email|createdAt|updatedAt)":"[^"]+"/g, '$1'),
    });

    it('mail one address only five confirmations and five resets, however many clients ask', async () => {
      const teacher = await signUp();
      const email = uniqueAddress('victim');
      await post('sign-up/email', { name: 'Anyone', email, password: PASSWORD });
      const answers = [
        ...(await atOnce(7, () => post('send-verification-email', { email }))),
        ...(await atOnce(7, () => post('request-password-reset', { email: teacher.email }))),
      ];
      expect(counted(answers)).toEqual({ 200: 14 });
      // A stop waits for all mail that is on its way.
      await chalkpost.replica.stop();
      await chalkpost.restart();
      urls[1] = await chalkpost.addReplica();
      expect([chalkpost.mail.to(email).length, chalkpost.mail.to(teacher.email).length]).toEqual([5, 1 + 5]);
    });

    it('allow a client exactly its limit, whatever it claims and however it spells the path', async () => {
      const answers = await atOnce(40, (n) =>
        askForReset({
          // The proxy adds the true address after whatever the client sent.
          'x-forwarded-for': `198.51.100.${n}, ${n % 3 ? '203.0.113.1' : '::ffff:203.0.113.1'}`,
          forwarded: `for=198.51.100.${n}`,
          ...Object.fromEntries(
            ['x-real-ip', 'cf-connecting-ip', 'true-client-ip', 'x-chalkpost-client'].map((name) => [
              name,
              `198.51.100.${n}`,
            ]),
          ),
        }),
      );
      expect(counted(answers)).toEqual({ 200: 5, 429: 35 });

      const client = { 'x-forwarded-for': '203.0.113.1' };
      for (const [path, status] of [
        ['request-password-reset?again', 429],
        ['request-password-reset/', 404],
        ['/request-password-reset', 404],
        ['Request-Password-Reset', 404],
        ['%72equest-password-reset', 404],
        ['request-password-reset;x', 404],
      ]) {
        expect([path, (await askForReset(client, path)).status]).toEqual([path, status]);
      }
      expect((await askForReset()).status).toBe(200);
    });

    it('take IPv6 neighbours for one client', async () => {
      const from = (address) => askForReset({ 'x-forwarded-for': address });
      expect(counted(await atOnce(9, (n) => from(`2001:db8:0:${n}::${n}`)))).toEqual({ 200: 5, 429: 4 });
      expect((await from('2001:db8:1::1')).status).toBe(200);
    });

    it('never refuse a client who is slow and steady', async () => {
      for (let n = 0; n < 8; n++) {
        expect((await askForReset({ 'x-forwarded-for': '203.0.113.1' })).status).toBe(200);
        chalkpost.clock.set(chalkpost.clock.now() + 30_000);
      }
    });

    it('slow down guessing from many clients, alike with and without an account, and let the owner in', async () => {
      const ada = await signUp();
      const signIn = (email, password, headers) => post('sign-in/email', { email, password }, headers);
      const refusals = [];
      for (const email of [ada.email, uniqueAddress('other')]) {
        const answers = await atOnce(25, (n) => signIn(n % 2 ? email : email.toUpperCase(), `guess ${n}`));
        expect(counted(answers)).toEqual({ 401: 20, 429: 5 });
        refusals.push(await signIn(email, PASSWORD));
      }
      expect(visible(refusals[0])).toEqual(visible(refusals[1]));
      expect([refusals[0].status, Number(refusals[0].headers.get('retry-after')) > 60]).toEqual([429, true]);

      const cookie = /\S+known_browser=[^;]+/.exec(ada.cookie)[0];
      expect((await signIn(ada.email, PASSWORD, { cookie })).status).toBe(200);
      expect((await signIn(ada.email, PASSWORD, { cookie: `${cookie}x` })).status).toBe(429);
      chalkpost.clock.set(chalkpost.clock.now() + 15 * 60_000);
      expect((await signIn(ada.email, PASSWORD)).status).toBe(200);
    });

    it('slow down guessing from a stolen session too', async () => {
      const { cookie } = await signUp();
      const answers = await atOnce(22, (n) =>
        n % 2
          ? post('change-password', { currentPassword: 'a guess', newPassword: PASSWORD }, { cookie })
          : post('change-email', { password: 'a guess', newEmail: 'eve@school.example' }, { cookie }),
      );
      expect(counted(answers)).toEqual({ 400: 20, 429: 2 });
    });

    it('take no other refusal for a wrong password', async () => {
      const { cookie } = await signUp();
      const setUp = (choice) => post('second-factor/set-up', { password: PASSWORD, ...choice }, { cookie });
      for (let n = 0; n < 20; n++) {
        expect((await setUp({ method: 'sms', phone: '12' })).body.code).toBe('INVALID_PHONE');
        expect((await setUp({ method: 'pigeon' })).body.code).toBe('VALIDATION_ERROR');
      }
      expect((await setUp({ method: 'totp' })).status).toBe(200);
    });

    it('count the right password for an unconfirmed account as a wrong one', async () => {
      const account = { name: 'Eve', email: uniqueAddress('teacher'), password: PASSWORD };
      await post('sign-up/email', account);
      for (let n = 0; n < 20; n++) expect((await post('sign-in/email', account)).status).toBe(401);
      expect((await post('sign-in/email', account)).status).toBe(429);
    });

    it('answer alike for an address that is confirmed, unconfirmed or unknown', async () => {
      const unconfirmed = uniqueAddress('teacher');
      await post('sign-up/email', { name: 'Ada', email: unconfirmed, password: PASSWORD });
      const addresses = [(await signUp()).email, unconfirmed, uniqueAddress('teacher')];
      const password = 'a stranger’s password';
      for (const [path, times, status] of [
        ['sign-in/email', 1, 401],
        ['request-password-reset', 1, 200],
        ['send-verification-email', 1, 200],
        ['sign-up/email', 2, 200],
        ['sign-in/email', 1, 401],
      ]) {
        const answers = await atOnce(3 * times, (n) =>
          post(path, { name: 'Eve', email: addresses[n % 3], password }),
        );
        for (const answer of answers) expect(visible(answer)).toEqual({ ...visible(answers[0]), status });
      }
    });
  },
  { RATE_LIMITS: 'on', TRUSTED_PROXIES: '127.0.0.1,::1' },
);
