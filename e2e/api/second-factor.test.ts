import { AUTH } from '@chalkpost/command-api';
import { PASSWORD, startSmsGateway, Visitor } from '@chalkpost/testing';
import { URI } from 'otpauth';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { addAuthenticator, factor, firstStep, isSignedIn, later, resetPassword } from '../support/two-steps';

const password = PASSWORD;
const wrong = { status: 400, body: { code: 'WRONG_CODE' } };
const verify = (visitor, method, code) => factor(visitor, 'verify', { method, code });
const statuses = async (answers) => (await Promise.all(answers)).map(({ status }) => status).sort();

describeEmbedded('a second factor', (chalkpost) => {
  it('mails the owner about each change', async () => {
    const teacher = await chalkpost.signUp();
    const nthMail = async (n) => (await chalkpost.mail.waitFor(teacher.email, n)).text;
    await addAuthenticator(chalkpost, teacher);
    expect(await nthMail(2)).toContain('app was added');
    await factor(teacher, 'renew-backup-codes', { password });
    expect(await nthMail(3)).toContain('New backup codes');
    await factor(teacher, 'turn-off', { method: 'sms', password });
    await factor(teacher, 'turn-off', { method: 'totp', password });
    expect(await nthMail(4)).toContain('app was removed');
  });

  it('is turned on by the password and a right code, which signs other browsers out', async () => {
    const teacher = await chalkpost.signUp();
    const other = new Visitor(chalkpost.url);
    const signIn = () => other.ok('POST', '/api/auth/sign-in/email', { email: teacher.email, password });
    for (const guess of [undefined, 'not my password']) {
      const { body } = await factor(teacher, 'set-up', { method: 'totp', password: guess });
      expect(body.code).toBe('INVALID_PASSWORD');
    }
    const { uri, key } = (await factor(teacher, 'set-up', { method: 'totp', password })).body;
    expect(URI.parse(uri)).toMatchObject({
      issuer: 'Chalkpost',
      label: teacher.email,
      secret: { base32: key },
    });
    expect(await factor(teacher, 'turn-on', { code: 'éééééé' })).toMatchObject(wrong);
    await signIn();

    const code = URI.parse(uri).generate({ timestamp: chalkpost.clock.now() });
    expect((await factor(other, 'turn-on', { code })).body.code).toBe('SET_UP_EXPIRED');
    const { backupCodes } = (await factor(teacher, 'turn-on', { code })).body;
    expect([await isSignedIn(teacher), await isSignedIn(other)]).toEqual([true, false]);
    expect(await verify(await firstStep(teacher), 'totp', code)).toMatchObject(wrong);
    const stored = JSON.stringify(
      await chalkpost.sql('select secret from auth_factors union select digest from auth_backup_codes'),
    );
    for (const secret of [key, backupCodes[0].slice(0, 5)]) expect(stored).not.toContain(secret);

    expect((await factor(teacher, 'turn-off', { method: 'totp' })).body.code).toBe('INVALID_PASSWORD');
    await factor(teacher, 'turn-off', { method: 'totp', password });
    expect((await factor(teacher, 'status')).body).toMatchObject({ totp: false, backupCodesLeft: 0 });
    await signIn();
  });

  it('guards the making of a session, whatever asks for one', async () => {
    const teacher = await chalkpost.signUp();
    await addAuthenticator(chalkpost, teacher);
    const { internalAdapter } = await chalkpost.part(AUTH).$context;
    await expect(internalAdapter.createSession((await teacher.get('/profile')).id)).rejects.toMatchObject({
      body: { code: 'SECOND_FACTOR_REQUIRED' },
    });

    const change = { currentPassword: password, newPassword: 'a new password' };
    await teacher.ok('POST', '/api/auth/change-password', change);
    expect(await isSignedIn(teacher)).toBe(true);
  });

  it('is still asked after a password reset, which ends a sign-in begun with the old password', async () => {
    const teacher = await chalkpost.signUp();
    const { nextCode } = await addAuthenticator(chalkpost, teacher);
    const begun = await firstStep(teacher);
    expect(await isSignedIn(await resetPassword(chalkpost, teacher.email, 'a new password'))).toBe(false);
    expect((await verify(begun, 'totp', nextCode())).body.code).toBe('SIGN_IN_EXPIRED');

    const slow = await firstStep(teacher, 'a new password');
    later(chalkpost, 10);
    expect((await verify(slow, 'totp', nextCode())).body.code).toBe('SIGN_IN_EXPIRED');
    const visitor = await firstStep(teacher, 'a new password');
    await verify(visitor, 'totp', nextCode());
    expect(await isSignedIn(visitor)).toBe(true);
  });

  it('takes each backup code once, from its owner, until they are renewed', async () => {
    const [teacher, colleague] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const [first, second] = (await addAuthenticator(chalkpost, teacher)).backupCodes;
    const [foreign] = (await addAuthenticator(chalkpost, colleague)).backupCodes;
    expect((await verify(await firstStep(teacher), 'backup', ` ${first.toUpperCase()}`)).status).toBe(200);
    expect((await factor(teacher, 'status')).body.backupCodesLeft).toBe(9);
    const visitor = await firstStep(teacher);
    for (const code of [first, foreign]) expect(await verify(visitor, 'backup', code)).toMatchObject(wrong);

    expect((await factor(teacher, 'renew-backup-codes', {})).body.code).toBe('INVALID_PASSWORD');
    const { backupCodes } = (await factor(teacher, 'renew-backup-codes', { password })).body;
    expect(await verify(visitor, 'backup', second)).toMatchObject(wrong);
    expect((await verify(visitor, 'backup', backupCodes[9])).status).toBe(200);
  });

  it('allows 20 wrong codes a day, and a backup code even then', async () => {
    const teacher = await chalkpost.signUp();
    const { nextCode, backupCodes } = await addAuthenticator(chalkpost, teacher);
    for (let round = 0; round < 4; round++) {
      const visitor = await firstStep(teacher);
      for (let guess = 0; guess < 5; guess++) expect(await verify(visitor, 'totp', '0')).toMatchObject(wrong);
      later(chalkpost, 15);
    }
    const visitor = await firstStep(teacher);
    const refused = await verify(visitor, 'totp', nextCode());
    expect(refused.body.message).toBe('Too many wrong codes. Please try again in 23 hours.');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(22 * 3600);
    expect((await verify(visitor, 'backup', backupCodes[0])).status).toBe(200);
  });

  it('does not count being asked for a code as a wrong password', async () => {
    const teacher = await chalkpost.signUp();
    await addAuthenticator(chalkpost, teacher);
    await chalkpost.sql('delete from auth_rate_limits');
    await chalkpost.restart({ RATE_LIMITS: 'on' });
    expect((await firstStep(teacher)).cookie).toContain('known_browser');
    expect(await chalkpost.sql(`select key from auth_rate_limits where count > 0`)).toEqual([
      { key: expect.stringContaining('/sign-in/email') },
    ]);
    await chalkpost.restart({ RATE_LIMITS: 'off' });
  });

  describe('by text message', () => {
    let gateway;
    beforeAll(async () => (gateway = await startSmsGateway()));
    afterAll(() => gateway.stop());
    const setUp = (teacher, phone) => factor(teacher, 'set-up', { method: 'sms', phone, password });

    it('works while there is a gateway, and leaves the backup codes when there is none', async () => {
      await chalkpost.restart({ SMS_URL: gateway.url, SMS_TOKEN: 'gateway-token' });
      const teacher = await chalkpost.signUp();
      expect((await setUp(teacher, '07700 900123')).body.code).toBe('INVALID_PHONE');
      await setUp(teacher, '+44 (0)7700 900-123');
      expect(gateway.messages).toEqual([
        {
          to: '+447700900123',
          text: expect.stringMatching(/^\d{6} is your Chalkpost code/),
          authorization: 'Bearer gateway-token',
        },
      ]);
      expect(await factor(teacher, 'turn-on', { code: '' })).toMatchObject(wrong);
      const { backupCodes } = (await factor(teacher, 'turn-on', { code: gateway.lastCode() })).body;

      const [visitor, another] = [await firstStep(teacher), await firstStep(teacher)];
      expect((await factor(visitor, 'challenge')).body).toEqual({
        methods: ['sms', 'backup'],
        phoneEnding: '123',
      });
      gateway.status = 500;
      expect(await factor(visitor, 'send-code', {})).toMatchObject({
        status: 502,
        body: { code: 'SMS_FAILED' },
      });
      gateway.status = 200;
      await factor(visitor, 'send-code', {});
      expect(await verify(another, 'sms', gateway.lastCode())).toMatchObject(wrong);
      await verify(visitor, 'sms', gateway.lastCode());
      expect(await isSignedIn(visitor)).toBe(true);
      expect(await statuses([1, 2, 3].map(() => factor(another, 'send-code', {})))).toEqual([200, 200, 429]);

      const [one, two] = [await chalkpost.signUp(), await chalkpost.signUp()];
      const toOneNumber = [one, one, one, two, two, two].map((sender) => setUp(sender, '+447700900456'));
      expect(await statuses(toOneNumber)).toEqual([200, 200, 200, 200, 200, 429]);

      await chalkpost.restart({ SMS_URL: undefined, SMS_TOKEN: undefined });
      expect((await factor(one, 'status')).body.smsAvailable).toBe(false);
      expect((await setUp(one, '+447700900789')).body.code).toBe('SMS_OFF');
      const stranded = await firstStep(teacher);
      expect((await factor(stranded, 'challenge')).body.methods).toEqual(['backup']);
      await verify(stranded, 'backup', backupCodes[0]);
      expect(await isSignedIn(stranded)).toBe(true);
    });
  });
});

describeOnServer('a second factor under simultaneous requests', (chalkpost) => {
  it('takes a code once, and five guesses from all browsers and replicas together, also after a restart', async () => {
    const teacher = await chalkpost.signUp();
    const { nextCode, backupCodes } = await addAuthenticator(chalkpost, teacher);
    const urls = [chalkpost.url, await chalkpost.addReplica()];
    const browsers = (count) =>
      Promise.all(
        Array.from({ length: count }, (_, n) => firstStep({ url: urls[n % 2], email: teacher.email })),
      );
    for (const [method, code] of [
      ['totp', nextCode()],
      ['backup', backupCodes[0]],
    ]) {
      expect(await statuses((await browsers(3)).map((one) => verify(one, method, code)))).toEqual([
        200, 400, 400,
      ]);
    }
    later(chalkpost, 15);

    const guessers = await browsers(4);
    const answers = await statuses([...guessers, ...guessers].map((one) => verify(one, 'totp', '0')));
    expect(answers).toEqual([400, 400, 400, 400, 400, 429, 429, 429]);
    await chalkpost.restart();
    expect((await verify(guessers[0], 'totp', nextCode())).status).toBe(429);
    later(chalkpost, 15);
    expect((await verify(await firstStep(teacher), 'totp', nextCode())).status).toBe(200);
  });
});
