import { PASSWORD, uniqueAddress, Visitor } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

describeOnBoth('signing in', (chalkpost) => {
  const signUp = (email, fields = {}) =>
    new Visitor(chalkpost.url).call('POST', '/api/auth/sign-up/email', {
      name: 'Ada',
      email,
      password: PASSWORD,
      ...fields,
    });
  const signIn = (email, password = PASSWORD, headers = {}) =>
    new Visitor(chalkpost.url).call('POST', '/api/auth/sign-in/email', { email, password }, headers);

  async function resetPassword(email, nthMail) {
    const visitor = new Visitor(chalkpost.url);
    await visitor.ok('POST', '/api/auth/request-password-reset', { email, redirectTo: '/auth' });
    return choosePassword((await chalkpost.mail.waitFor(email, nthMail)).link);
  }

  async function choosePassword(link) {
    const visitor = new Visitor(chalkpost.url);
    const opened = await visitor.call('GET', link);
    const token = new URL(opened.headers.get('location'), chalkpost.url).searchParams.get('token');
    const reset = () =>
      visitor.call('POST', '/api/auth/reset-password', { token, newPassword: 'a new password' });
    return [(await reset()).status, (await reset()).status];
  }

  it('needs a confirmed address, and the confirmation link signs nobody in', async () => {
    const email = uniqueAddress('ada');
    await signUp(email, { timeZone: 'Europe/Helsinki' });
    expect((await signIn(email)).status).toBe(401);
    const visitor = new Visitor(chalkpost.url);
    await visitor.call('GET', (await chalkpost.mail.waitFor(email, 2)).link);
    expect((await visitor.call('GET', '/profile')).status).toBe(401);

    const { headers } = await visitor.call('POST', '/api/auth/sign-in/email', { email, password: PASSWORD });
    expect(headers.getSetCookie()).toEqual([expect.stringMatching(/HttpOnly; SameSite=Lax/)]);
    expect(await visitor.get('/profile')).toMatchObject({
      email,
      fullName: 'Ada',
      timeZone: 'Europe/Helsinki',
    });
  });

  it('ends with signing out, also for a copy of the cookie', async () => {
    const teacher = await chalkpost.signUp();
    const { cookie } = teacher;
    const session = () => teacher.call('GET', `${chalkpost.url}/session.json`, undefined, { cookie });
    expect((await session()).body.teacher).toMatchObject({ email: teacher.email, betaFeatures: false });
    await teacher.ok('POST', '/api/auth/sign-out');
    expect((await teacher.call('GET', '/profile', undefined, { cookie })).status).toBe(401);
    expect(await session()).toMatchObject({ status: 200, body: { teacher: null } });
  });

  it('renews the cookie of a teacher who keeps coming', async () => {
    const teacher = await chalkpost.signUp();
    expect((await teacher.call('GET', '/profile')).headers.getSetCookie()).toEqual([]);
    await chalkpost.sql(`update auth_sessions set expires_at = expires_at - interval '2 days'`);
    expect((await teacher.call('GET', '/profile')).headers.getSetCookie()).toEqual([
      expect.stringContaining('Max-Age=2592000'),
    ]);
  });

  it('refuses a cookie that it has taken before, once the session has expired or the signature is altered', async () => {
    const teacher = await chalkpost.signUp();
    const { id } = await teacher.get('/profile');
    const cookie = teacher.cookie.replace(/(session_token=[^.]+\.)..../, '$1AAAA');
    expect((await teacher.call('GET', '/profile', undefined, { cookie })).status).toBe(401);
    await chalkpost.sql(
      `update auth_sessions set expires_at = now() - interval '1 s' where user_id = '${id}'`,
    );
    expect((await teacher.call('GET', '/profile')).status).toBe(401);
  });

  it('resets a password once by mail, and signs every device out', async () => {
    const teacher = await chalkpost.signUp();
    expect(await resetPassword(teacher.email, 2)).toEqual([200, 400]);
    expect((await teacher.call('GET', '/profile')).status).toBe(401);
    expect([
      (await signIn(teacher.email)).status,
      (await signIn(teacher.email, 'a new password')).status,
    ]).toEqual([401, 200]);
  });

  it('lets no stranger’s earlier sign-up keep a password on an address', async () => {
    const email = uniqueAddress('ada');
    await signUp(email, { password: 'the stranger’s password' });
    const confirmation = await chalkpost.mail.waitFor(email);
    expect((await signUp(email)).status).toBe(200);
    const finishing = await chalkpost.mail.waitFor(email, 2);
    expect(finishing.subject).toBe('Finish signing up for Chalkpost');
    await new Visitor(chalkpost.url).call('GET', confirmation.link);
    expect((await signIn(email, 'the stranger’s password')).status).toBe(401);
    await choosePassword(finishing.link);
    expect((await signIn(email, 'a new password')).status).toBe(200);
  });

  it('answers a repeated sign-up like the first, and tells only the mailbox', async () => {
    const email = uniqueAddress('ada');
    await signUp(email);
    await chalkpost.mail.waitFor(email);
    expect((await signUp(email)).status).toBe(200);
    await new Visitor(chalkpost.url).call('GET', (await chalkpost.mail.waitFor(email, 2)).link);
    expect((await signUp(email, { password: 'another password' })).status).toBe(200);
    expect((await chalkpost.mail.waitFor(email, 3)).subject).toBe('You already have a Chalkpost account');
    expect((await signIn(email)).status).toBe(200);
  });

  it.each([
    [{ name: ' ' }, 400],
    [{ name: 'x'.repeat(101) }, 400],
    [{ password: 'short' }, 400],
    [{ email: 'nobody' }, 400],
    [{ email: { toString: 1 } }, 400],
    [{ timeZone: 7 }, 400],
    [{ callbackURL: 'https://evil.example' }, 403],
    [{ name: 'A\0da', timeZone: '\0' }, 200],
  ])('answers a sign-up with %j by %i', async (fields, status) => {
    expect((await signUp(uniqueAddress('ada'), fields)).status).toBe(status);
  });

  it('refuses what another site makes a browser send', async () => {
    const teacher = await chalkpost.signUp();
    const createGroup = (headers) => teacher.call('POST', '/groups', { name: '7b' }, headers);
    for (const headers of [
      { origin: 'https://evil.example' },
      { origin: 'null' },
      { origin: 'http://localhost:1' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect(await createGroup(headers)).toMatchObject({ status: 403, body: { code: 'cross-site' } });
      expect((await signIn(teacher.email, PASSWORD, headers)).status).toBe(403);
      expect((await teacher.call('POST', '/api/auth/sign-out', {}, headers)).status).toBe(403);
    }
    expect(await teacher.list('/groups')).toEqual([]);
    expect((await createGroup({ origin: chalkpost.url.replace('localhost', '127.0.0.1') })).status).toBe(201);
  });

  it('serves the app under a policy with nothing inline', async () => {
    const { status, headers } = await new Visitor(chalkpost.url).call('GET', `${chalkpost.url}/homework`);
    expect([status, headers.get('content-security-policy')]).toEqual([
      200,
      "default-src 'self'; script-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ]);
  });

  it('limits guessing, across a restart and whatever address the caller claims', async () => {
    await chalkpost.restart({ RATE_LIMITS: 'on' });
    const guess = (n) =>
      signIn('nobody@school.example', 'a wrong guess', {
        'x-forwarded-for': `203.0.113.${n}`,
        'x-chalkpost-client': `203.0.113.${n}`,
      });
    for (let n = 0; n < 10; n++) expect((await guess(n)).status).toBe(401);
    await chalkpost.restart();
    const refused = await guess(10);
    expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);

    await chalkpost.restart({ TRUSTED_PROXIES: '127.0.0.1' });
    expect((await guess(11)).status).toBe(401);
  });
});
