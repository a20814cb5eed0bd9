import { accounts } from '@chalkpost/cli';
import { discoverSignOn } from '@chalkpost/command-api';
import { PARTS } from '@chalkpost/host';
import { PASSWORD, startOidcServer, uniqueAddress, Visitor } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { outputOf } from '../support/restoring';
import { addAuthenticator, factor, isSignedIn, later, resetPassword } from '../support/two-steps';
import { subscribe, turnBillingOn } from '../support/with-stripe';

const password = PASSWORD;

describeEmbedded('single sign-on', (chalkpost) => {
  let provider;
  beforeAll(async () => (provider = await startOidcServer(chalkpost.url)));
  afterAll(() => provider.stop());
  afterEach(() => chalkpost.clock.set(Date.now()));

  const sso = (visitor, path, body) => visitor.call(body ? 'POST' : 'GET', `/api/auth/sso/${path}`, body);
  const comeBack = async (visitor, url) => (await visitor.call('GET', url)).headers.get('location');
  const setOut = async (visitor, path, person, body = {}) =>
    provider.visit((await visitor.ok('POST', `/api/auth/sso/${path}`, body)).url, person);
  const link = async (teacher, person) =>
    comeBack(teacher, await setOut(teacher, 'link', person, { password }));
  const identities = async (teacher) => (await sso(teacher, 'identities')).body.items;

  async function signIn(person, body) {
    const visitor = new Visitor(chalkpost.url);
    const landed = await comeBack(visitor, await setOut(visitor, 'sign-in', person, body));
    return Object.assign(visitor, { landed, teacher: (await visitor.call('GET', '/profile')).body.id });
  }

  async function refusalOf(person) {
    const { landed, teacher } = await signIn(person);
    expect(teacher).toBeUndefined();
    return new URL(landed, chalkpost.url).searchParams.get('sso');
  }

  it('is absent until it is set, and starts while the provider is down', async () => {
    const visitor = new Visitor(chalkpost.url);
    const named = async () => (await visitor.get(`${chalkpost.url}/installation.json`)).sso;
    expect([await named(), (await sso(visitor, 'sign-in', {})).status]).toEqual([undefined, 404]);

    await provider.stop();
    await chalkpost.restart(provider.settings);
    expect(await named()).toBe('Hillside ID');
    expect(await sso(visitor, 'sign-in', {})).toMatchObject({
      status: 502,
      body: { message: 'Hillside ID is not answering just now. Please try again later.' },
    });
    await provider.resume();
    const back = await setOut(visitor, 'sign-in', provider.addPerson());
    await provider.stop();
    expect(await comeBack(visitor, back)).toBe('/auth?sso=SSO_AWAY');
    await provider.resume();
  });

  it('signs a newcomer up, knows them again under another address, and keeps no token', async () => {
    const grace = provider.addPerson();
    const first = await signIn(grace, { timeZone: 'Europe/Helsinki', next: '/people' });
    expect(first.landed).toBe('/auth?next=%2Fpeople');
    expect(await first.get('/profile')).toMatchObject({
      email: grace.email,
      fullName: 'Grace Hopper',
      timeZone: 'Europe/Helsinki',
    });
    expect(await identities(first)).toMatchObject([{ label: grace.email, works: true }]);
    grace.email = uniqueAddress('renamed');
    expect((await signIn(grace)).teacher).toBe(first.teacher);
    expect(
      await chalkpost.sql('select 1 from auth_accounts where coalesce(id_token, access_token) is not null'),
    ).toEqual([]);
  });

  it('opens no account by its address alone', async () => {
    const { email } = await chalkpost.signUp();
    expect(await refusalOf(provider.addPerson({ email }))).toBe('SSO_ADDRESS_TAKEN');
    for (const claims of [
      { email, email_verified: false },
      { email_verified: undefined },
      { email: undefined },
    ]) {
      expect(await refusalOf(provider.addPerson(claims))).toBe('SSO_UNVERIFIED');
    }

    const owner = provider.addPerson();
    const squatter = new Visitor(chalkpost.url);
    await squatter.ok('POST', '/api/auth/sign-up/email', { name: 'Mal', email: owner.email, password });
    expect(await refusalOf(owner)).toBe('SSO_ADDRESS_TAKEN');
    expect(
      (await squatter.call('POST', '/api/auth/sign-in/email', { email: owner.email, password })).status,
    ).toBe(401);
  });

  it('takes an answer once, and only in the browser that asked for it', async () => {
    const [asker, other] = [new Visitor(chalkpost.url), new Visitor(chalkpost.url)];
    const back = await setOut(asker, 'sign-in', provider.addPerson());
    const own = new URL(await setOut(other, 'sign-in', provider.addPerson()));
    expect(await comeBack(other, back)).toBe('/auth?sso=SSO_EXPIRED');
    // PKCE: a code is useless with another browser's verifier.
    const spare = new URL(await setOut(new Visitor(chalkpost.url), 'sign-in', provider.addPerson()));
    own.searchParams.set('code', spare.searchParams.get('code'));
    expect(await comeBack(other, own.href)).toBe('/auth?sso=SSO_FAILED');
    expect(await isSignedIn(other)).toBe(false);

    const { cookie } = asker;
    await comeBack(asker, back);
    expect(await isSignedIn(asker)).toBe(true);
    expect((await other.call('GET', back, undefined, { cookie })).headers.get('location')).toBe(
      '/auth?sso=SSO_EXPIRED',
    );
    expect(await refusalOf(undefined)).toBe('SSO_DENIED');
  });

  it('links and unlinks by the password, to one account only', async () => {
    const [teacher, colleague] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const person = provider.addPerson({ email_verified: false });
    expect((await sso(teacher, 'link', { password: 'a guess' })).body.code).toBe('INVALID_PASSWORD');
    expect(await link(teacher, person)).toBe('/account/security?sso=LINKED');
    expect(await link(colleague, person)).toBe('/account/security?sso=SSO_LINKED_ELSEWHERE');
    expect((await signIn(person)).teacher).toBe((await teacher.get('/profile')).id);

    const [{ id }] = await identities(teacher);
    expect((await sso(colleague, 'unlink', { id, password })).status).toBe(404);
    expect((await sso(teacher, 'unlink', { id })).body.code).toBe('INVALID_PASSWORD');
    expect((await teacher.call('POST', '/api/auth/unlink-account', { accountId: id })).status).toBe(404);
    await sso(teacher, 'unlink', { id, password });
    expect(await refusalOf(person)).toBe('SSO_UNVERIFIED');

    const back = await setOut(teacher, 'link', person, { password });
    await teacher.ok('POST', '/api/auth/sign-out', {});
    expect(await comeBack(teacher, back)).toBe('/account/security?sso=SSO_EXPIRED');
  });

  it('never unlinks the last way in', async () => {
    const grace = provider.addPerson();
    const teacher = await signIn(grace);
    await link(teacher, provider.addPerson());
    const answers = await Promise.all(
      (await identities(teacher)).map(({ id }) => sso(teacher, 'unlink', { id })),
    );
    expect(answers.map(({ body }) => body.code).sort()).toEqual(['LAST_WAY_IN', undefined]);

    await teacher.ok('POST', '/api/auth/change-password', { newPassword: password });
    const [{ id }] = await identities(teacher);
    expect((await sso(teacher, 'unlink', { id, password })).status).toBe(200);
  });

  it('keeps only the owner’s verified identity through a password reset', async () => {
    const grace = provider.addPerson();
    const teacher = await signIn(grace);
    const linked = [{ email: grace.email }, { email: grace.email, email_verified: false }, {}].map((claims) =>
      provider.addPerson(claims),
    );
    for (const person of linked) await link(teacher, person);
    await resetPassword(chalkpost, grace.email, password);
    const opened = [];
    for (const person of [grace, ...linked]) opened.push((await signIn(person)).teacher === teacher.teacher);
    expect(opened).toEqual([true, true, false, false]);
  });

  it('asks for the second factor too, which takes a recent sign-in where there is no password', async () => {
    const grace = provider.addPerson();
    const { nextCode } = await addAuthenticator(chalkpost, await signIn(grace));
    const visitor = await signIn(grace, { next: '/people' });
    expect(visitor).toMatchObject({ landed: '/auth?tab=code&next=%2Fpeople', teacher: undefined });
    await factor(visitor, 'verify', { method: 'totp', code: nextCode() });
    expect(await isSignedIn(visitor)).toBe(true);

    later(chalkpost, 10);
    expect((await factor(visitor, 'turn-off', { method: 'totp' })).body.code).toBe('SIGN_IN_AGAIN');
  });

  it('obeys SIGNUP for newcomers only', async () => {
    const member = provider.addPerson();
    const { teacher } = await signIn(member);
    await chalkpost.restart({ SIGNUP: 'college.example' });
    expect(await refusalOf(provider.addPerson())).toBe('DOMAIN_NOT_ALLOWED');
    expect(await isSignedIn(await signIn(provider.addPerson({ email: 'ada@college.example' })))).toBe(true);
    await chalkpost.restart({ SIGNUP: 'closed' });
    expect(await refusalOf(provider.addPerson())).toBe('SIGN_UP_CLOSED');
    expect((await signIn(member)).teacher).toBe(teacher);
    await chalkpost.restart({ SIGNUP: undefined });
  });

  it('takes Microsoft Entra’s word for an address, and asks for an issuer that names the tenant', async () => {
    const usual = provider;
    provider = await startOidcServer(chalkpost.url, { asEntra: true });
    try {
      await chalkpost.restart(provider.settings);
      for (const xms_edov of [true, '1']) {
        const grace = provider.addPerson({ xms_edov });
        expect(await (await signIn(grace)).get('/profile')).toMatchObject({ email: grace.email });
      }
      for (const claims of [{ xms_edov: false }, { xms_edov: '0' }, {}, { xms_edov: true, email: undefined }])
        expect(await refusalOf(provider.addPerson(claims))).toBe('SSO_UNVERIFIED');
      const issuer = new URL('/common/v2.0', provider.settings.OIDC_ISSUER).href;
      await expect(discoverSignOn({ issuer, clientId: 'chalkpost' })).rejects.toThrow(
        'OIDC_ISSUER must name your tenant',
      );
    } finally {
      await provider.stop();
      provider = usual;
      await chalkpost.restart(provider.settings);
    }
  });

  it('signs a newcomer up by an invitation only for its address, and only once', async () => {
    await chalkpost.restart({ SIGNUP: 'invite' });
    const grace = provider.addPerson();
    const { output } = await outputOf((print) =>
      accounts(chalkpost.part(PARTS), print, `invite ${grace.email}`),
    );
    const token = /invitation=(\S+)/.exec(output)[1];
    const visitor = new Visitor(chalkpost.url);
    const arrive = async (person) => comeBack(visitor, await setOut(visitor, 'sign-in', person));
    expect(await refusalOf(grace)).toBe('INVITATION_NEEDED');
    expect(await visitor.ok('POST', '/api/auth/invitation', { token })).toEqual({ email: grace.email });
    expect(await arrive(provider.addPerson())).toBe('/auth?sso=INVITATION_FOR_OTHER');
    await arrive(grace);
    expect((await visitor.get('/profile')).email).toBe(grace.email);
    expect((await visitor.call('POST', '/api/auth/invitation', { token })).status).toBe(403);
    await outputOf((print) => accounts(chalkpost.part(PARTS), print, `suspend ${grace.email}`));
    expect(await refusalOf(grace)).toBe('ACCOUNT_SUSPENDED');
    await chalkpost.restart({ SIGNUP: undefined });
  });

  it('does not take another issuer’s subject for a linked one', async () => {
    const teacher = await chalkpost.signUp();
    const person = provider.addPerson({ email_verified: false });
    await link(teacher, person);
    await provider.stop();
    provider = await startOidcServer(chalkpost.url);
    await chalkpost.restart(provider.settings);
    expect(await refusalOf(provider.addPerson(person))).toBe('SSO_UNVERIFIED');
    expect(await identities(teacher)).toMatchObject([{ works: false }]);
  });

  describe('with billing on', () => {
    turnBillingOn(chalkpost);

    it('signs nobody up, links on a plan that has it, and still signs in once that has lapsed', async () => {
      const person = provider.addPerson();
      expect(await refusalOf(person)).toBe('SSO_NOT_LINKED');
      const teacher = await chalkpost.signUp();
      const refusedOn = (plan) => ({
        status: 402,
        body: { code: 'PLAN_FEATURE', message: `The ${plan} plan does not include SSO integration.` },
      });
      expect(await sso(teacher, 'link', { password })).toMatchObject(refusedOn('Trial'));

      expect((await teacher.get('/billing')).plans.at(-1).features).toContain('sso');
      const { id: teacherId } = await teacher.get('/profile');
      const subscription = await subscribe(chalkpost, teacher, 'enterprise');
      expect(await link(teacher, person)).toBe('/account/security?sso=LINKED');
      later(chalkpost, 15 * 24 * 60);
      chalkpost.stripe.giveUp(subscription.id, 'canceled');
      await chalkpost.stripe.webhooks.settled();
      expect(await sso(teacher, 'link', { password })).toMatchObject(refusedOn('Free'));
      expect((await signIn(person)).teacher).toBe(teacherId);
      const [{ id }] = await identities(teacher);
      expect((await sso(teacher, 'unlink', { id, password })).status).toBe(200);
    });
  });
});
