import { AUTH } from '@chalkpost/command-api';
import { EventLog } from '@chalkpost/event-store';
import { StoreUnavailable } from '@chalkpost/runtime';
import { PASSWORD, uniqueAddress, until, Visitor } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeEmbedded } from '../support/installation';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

describeEmbedded('account security', (chalkpost) => {
  const post = (visitor, path, body = {}) => visitor.call('POST', `/api/auth/${path}`, body);
  const statusOf = async (visitor) => (await visitor.call('GET', '/profile')).status;
  const askToMove = (teacher, newEmail) => post(teacher, 'change-email', { newEmail, password: PASSWORD });
  const tokenIn = ({ link }) => new URL(link).searchParams.get('next').split('=')[1];
  const signUp = (email) =>
    post(new Visitor(chalkpost.url), 'sign-up/email', { name: 'Ada', email, password: PASSWORD });

  async function signIn(email, password = PASSWORD, headers = {}) {
    const visitor = new Visitor(chalkpost.url);
    await visitor.call('POST', '/api/auth/sign-in/email', { email, password }, headers);
    return visitor;
  }

  async function resetToken(email, nthMail) {
    await post(new Visitor(chalkpost.url), 'request-password-reset', { email });
    return new URL((await chalkpost.mail.waitFor(email, nthMail)).link).pathname.split('/').at(-1);
  }

  it('changes the password, ends all other ways in, and tells the owner', async () => {
    const ada = await chalkpost.signUp();
    const [phone, copy] = [await signIn(ada.email), ada.cookie];
    const token = await resetToken(ada.email, 2);
    await askToMove(ada, uniqueAddress('intruder'));
    const change = (body) => post(ada, 'change-password', { newPassword: 'a new password', ...body });
    for (const [body, code] of [
      [{}, 'INVALID_PASSWORD'],
      [{ currentPassword: 'a wrong guess' }, 'INVALID_PASSWORD'],
      [{ currentPassword: PASSWORD, newPassword: 'short' }, 'PASSWORD_TOO_SHORT'],
    ]) {
      expect(await change(body)).toMatchObject({ status: 400, body: { code } });
    }
    expect(await statusOf(phone)).toBe(200);

    expect((await change({ currentPassword: PASSWORD, revokeOtherSessions: false })).status).toBe(200);
    expect([await statusOf(ada), await statusOf(phone)]).toEqual([200, 401]);
    expect((await phone.call('GET', '/profile', undefined, { cookie: copy })).status).toBe(401);
    expect(await statusOf(await signIn(ada.email))).toBe(401);
    expect(await statusOf(await signIn(ada.email, 'a new password'))).toBe(200);
    expect((await post(phone, 'reset-password', { token, newPassword: PASSWORD })).status).toBe(400);
    expect((await ada.get('/api/auth/credentials')).requestedEmail).toBeNull();
    expect((await chalkpost.mail.waitFor(ada.email, 3)).subject).toBe('Your Chalkpost password was changed');
  });

  it('counts an emoji as one character of a password, and of a key’s name', async () => {
    const ada = await chalkpost.signUp();
    const token = await resetToken(ada.email, 2);
    const [short, longest, long] = [7, 128, 129].map((count) => '😀'.repeat(count));
    for (const [password, code] of [
      [short, 'PASSWORD_TOO_SHORT'],
      [long, 'PASSWORD_TOO_LONG'],
    ]) {
      const answers = [
        await post(ada, 'sign-up/email', { name: 'Bo', email: uniqueAddress('bo'), password }),
        await post(ada, 'reset-password', { token, newPassword: password }),
        await post(ada, 'change-password', { currentPassword: PASSWORD, newPassword: password }),
      ];
      expect(answers.map(({ body }) => body.code)).toEqual([code, code, code]);
    }
    expect((await post(ada, 'api-key/create', { name: '😀'.repeat(100) })).status).toBe(200);
    expect((await post(ada, 'reset-password', { token, newPassword: longest })).status).toBe(200);
    expect(await statusOf(await signIn(ada.email, longest))).toBe(200);
  });

  it('asks someone with no password for a recent sign-in', async () => {
    const ada = await chalkpost.signUp();
    const { id } = await ada.get('/profile');
    const age = (by) =>
      chalkpost.sql(
        `update auth_sessions set created_at = created_at - interval '${by}' where user_id = '${id}'`,
      );
    const both = async () => [
      (await post(ada, 'change-email', { newEmail: uniqueAddress('ada') })).status,
      (await post(ada, 'change-password', { newPassword: 'a first password' })).status,
    ];
    await chalkpost.sql(`delete from auth_accounts where user_id = '${id}'`);
    await age('11 minutes');
    expect(await both()).toEqual([403, 403]);
    await age('-11 minutes');
    expect(await both()).toEqual([200, 200]);
    expect(await statusOf(await signIn(ada.email, 'a first password'))).toBe(200);
  });

  it('moves an account to a new address once its owner confirms', async () => {
    const [ada, other, email] = [await chalkpost.signUp(), await chalkpost.signUp(), uniqueAddress('ada')];
    const oldLink = await resetToken(ada.email, 2);
    await signUp(email);
    await chalkpost.mail.waitFor(email);
    expect((await post(ada, 'change-email', { newEmail: email })).body.code).toBe('INVALID_PASSWORD');
    expect((await askToMove(ada, 'nobody')).status).toBe(400);
    await askToMove(ada, email.toUpperCase());
    const mail = await chalkpost.mail.waitFor(email, 2);
    const confirm = async (visitor) =>
      (await post(visitor, 'change-email/confirm', { token: tokenIn(mail) })).status;

    const scanner = new Visitor(chalkpost.url);
    await scanner.call('GET', mail.link);
    expect([await statusOf(scanner), await confirm(scanner), await confirm(other)]).toEqual([401, 401, 400]);
    expect((await ada.get('/profile')).email).toBe(ada.email);

    expect([await confirm(ada), await confirm(ada)]).toEqual([200, 400]);
    expect((await ada.get('/profile')).email).toBe(email);
    expect((await chalkpost.mail.waitFor(ada.email, 3)).subject).toBe('Your Chalkpost address was changed');
    expect([await statusOf(await signIn(ada.email)), await statusOf(await signIn(email))]).toEqual([
      401, 200,
    ]);
    expect((await post(scanner, 'reset-password', { token: oldLink, newPassword: PASSWORD })).status).toBe(
      400,
    );
    const mia = await ada.addPerson('Mia');
    await ada.send({ personId: mia.id });
    expect((await chalkpost.mail.waitFor(mia.email)).replyTo[0].address).toBe(email);
  });

  it('tells only the mailbox that a new address is taken, and gives an address to one account', async () => {
    const [ada, bob, free] = [await chalkpost.signUp(), await chalkpost.signUp(), uniqueAddress('free')];
    const [taken, untaken] = [await askToMove(ada, bob.email), await askToMove(bob, free)];
    expect([taken.status, taken.text]).toEqual([untaken.status, untaken.text]);
    expect((await ada.get('/api/auth/credentials')).requestedEmail).toBe(bob.email);
    expect((await chalkpost.mail.waitFor(bob.email, 2)).text).not.toContain('address%3D');

    const first = tokenIn(await chalkpost.mail.waitFor(free));
    await askToMove(ada, free);
    const second = tokenIn(await chalkpost.mail.waitFor(free, 2));
    expect((await post(bob, 'change-email/confirm', { token: first })).status).toBe(200);
    expect((await post(ada, 'change-email/confirm', { token: second })).body.code).toBe('INVALID_TOKEN');
    expect((await ada.get('/profile')).email).toBe(ada.email);
  });

  it('records a new address after a restart, if the log missed it', async () => {
    const [ada, email] = [await chalkpost.signUp(), uniqueAddress('ada')];
    await ada.get('/profile');
    await askToMove(ada, email);
    const token = tokenIn(await chalkpost.mail.waitFor(email));
    jest.spyOn(chalkpost.part(EventLog), 'append').mockRejectedValue(new StoreUnavailable('The event log'));
    expect((await post(ada, 'change-email/confirm', { token })).status).toBe(200);
    expect((await ada.get('/profile')).email).toBe(ada.email);
    await chalkpost.restart();
    await chalkpost.mail.waitFor(ada.email, 2);
    await until('the profile has it', async () => (await ada.get('/profile')).email === email);
  });

  it('lists devices without their tokens, and signs out one or all others', async () => {
    const [ada, stranger] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const laptop = await signIn(ada.email, PASSWORD, { 'user-agent': '' });
    const phone = await signIn(ada.email, PASSWORD, { 'user-agent': IPHONE });
    await chalkpost.sql(`update auth_sessions set updated_at = updated_at - interval '1 hour'`);
    const before = new Date().toISOString();
    await phone.get('/profile');
    const devices = await ada.list('/api/auth/devices');
    expect(devices).toMatchObject([
      { current: true },
      { current: false, browser: 'Safari', system: 'iOS', kind: 'mobile' },
      { current: false, browser: null, system: null },
    ]);
    expect(devices.map(({ lastActiveAt }) => lastActiveAt >= before)).toEqual([false, true, false]);

    const answers = JSON.stringify([
      devices,
      await ada.get('/api/auth/get-session'),
      await stranger.ok('POST', '/api/auth/sign-in/email', { email: stranger.email, password: PASSWORD }),
    ]);
    for (const { token } of await chalkpost.sql('select token from auth_sessions'))
      expect(answers).not.toContain(token);

    expect((await post(stranger, 'devices/sign-out', { id: devices[1].id })).status).toBe(404);
    await post(ada, 'devices/sign-out', { id: devices[1].id });
    expect([await statusOf(phone), await statusOf(laptop)]).toEqual([401, 200]);
    await post(ada, 'devices/sign-out-others');
    expect([await statusOf(laptop), await statusOf(ada), await statusOf(stranger)]).toEqual([401, 200, 200]);
  });

  it('serves none of better-auth’s other routes', async () => {
    const ada = await chalkpost.signUp();
    for (const path of [
      'list-sessions',
      'delete-user/callback',
      'account-info',
      'api-key/get',
      'ok',
      'error',
    ])
      expect([path, (await ada.call('GET', `/api/auth/${path}`)).status]).toEqual([path, 404]);
    for (const path of [
      'update-user',
      'update-session',
      'delete-user',
      'verify-password',
      'revoke-session',
      'get-access-token',
      'refresh-token',
      'api-key/update',
    ])
      expect([path, (await post(ada, path)).status]).toEqual([path, 404]);
  });

  it('tries a sign-in mail again when the mail server has put it off', async () => {
    const email = uniqueAddress('ada');
    const tries = [];
    chalkpost.mail.refuse = (to) => (to === email && tries.push(to) < 4 ? '451 4.7.1 Try later' : undefined);
    await signUp(email);
    await until('it gets through', () => {
      chalkpost.clock.set(chalkpost.clock.now() + 10_000);
      return chalkpost.mail.to(email).length > 0;
    });
    expect(tries).toHaveLength(4);
  });

  it('lets only those sign up whom SIGNUP allows, by any way, and keeps addresses in its domains', async () => {
    const ada = await chalkpost.signUp();
    const outside = 'ada@elsewhere.example';
    await askToMove(ada, outside);
    const token = tokenIn(await chalkpost.mail.waitFor(outside));
    const announced = async () => (await ada.get(`${chalkpost.url}/installation.json`)).signUp;
    const asAProviderWould = async (email) =>
      (await chalkpost.part(AUTH).$context).internalAdapter.createUser({ name: 'Eve', email });

    await chalkpost.restart({ SIGNUP: 'School.example, @college.example' });
    expect(await announced()).toEqual({ open: true, domains: ['school.example', 'college.example'] });
    const refusal = { status: 403, body: { message: 'Use an address at school.example or college.example' } };
    for (const email of [outside, 'eve@school.example.net', 'eve@my.school.example', 'eve@myschool.example'])
      expect(await signUp(email)).toMatchObject(refusal);
    expect(await askToMove(ada, outside)).toMatchObject(refusal);
    expect(await post(ada, 'change-email/confirm', { token })).toMatchObject(refusal);
    await expect(asAProviderWould(outside)).rejects.toThrow('Use an address at');
    expect((await signUp('Eve@COLLEGE.example')).status).toBe(200);

    await chalkpost.restart({ SIGNUP: 'closed' });
    expect(await announced()).toEqual({ open: false, domains: [] });
    for (const email of [ada.email, uniqueAddress('eve')])
      expect(await signUp(email)).toMatchObject({ status: 403, body: { code: 'SIGN_UP_CLOSED' } });
    await expect(asAProviderWould(uniqueAddress('eve'))).rejects.toThrow('Sign-up is closed');
    expect(await statusOf(await signIn(ada.email))).toBe(200);
  });
});
