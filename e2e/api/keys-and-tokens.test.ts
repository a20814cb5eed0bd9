import { AUTH } from '@chalkpost/command-api';
import { PASSWORD, uniqueAddress, Visitor } from '@chalkpost/testing';
import {
  createRemoteJWKSet,
  decodeProtectedHeader,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  UnsecuredJWT,
} from 'jose';
import { describeEmbedded } from '../support/installation';

const DAY = 24 * 60 * 60;

describeEmbedded('API keys and JWTs', (chalkpost) => {
  const bearer = (token) => ({ authorization: `Bearer ${token}` });
  const call = (headers, method = 'GET', path = '/profile', body = undefined) =>
    new Visitor(chalkpost.url).call(method, path, body, headers);
  const statusWith = async (token) => (await call(bearer(token))).status;
  const newKey = (teacher, fields) =>
    teacher.ok('POST', '/api/auth/api-key/create', { name: 'Sync', ...fields });
  const keysOf = async (teacher) => (await teacher.get('/api/auth/api-key/list')).apiKeys;

  it('a key works in either header, more than ten times a day, until it is revoked', async () => {
    const [ada, bob] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const { id: keyId, key } = await newKey(ada);
    expect((await chalkpost.mail.waitFor(ada.email, 2)).subject).toContain('new API key');
    expect(await keysOf(ada)).toMatchObject([{ name: 'Sync', lastRequest: null, expiresAt: null }]);
    expect(JSON.stringify([await keysOf(ada), await chalkpost.sql('table auth_api_keys')])).not.toContain(
      key,
    );

    for (let n = 0; n < 12; n++)
      expect((await call({ 'x-api-key': key }, 'POST', '/groups', { name: `7${n}` })).status).toBe(201);
    expect((await call({ ...bearer(key), cookie: bob.cookie })).body.email).toBe(ada.email);
    expect([(await ada.list('/groups')).length, await keysOf(bob)]).toEqual([12, []]);
    expect((await keysOf(ada))[0].lastRequest).toEqual(expect.any(String));

    expect((await bob.call('POST', '/api/auth/api-key/delete', { keyId })).status).toBe(404);
    await ada.ok('POST', '/api/auth/api-key/delete', { keyId });
    expect(await call({ 'x-api-key': key, cookie: ada.cookie })).toMatchObject({
      status: 401,
      body: { code: 'signed-out' },
    });
  });

  it('a key does only what its scopes allow, and one from before scopes does all', async () => {
    const ada = await chalkpost.signUp();
    const instanceId = await ada.send({ personId: (await ada.addPerson('Mia')).id });
    const statuses = async ({ key }) => [
      (await call(bearer(key), 'GET', '/people')).status,
      (await call(bearer(key), 'POST', '/groups', { name: '7a' })).status,
      (await call(bearer(key), 'GET', `/instances/${instanceId}/links`)).status,
      (await call(bearer(key), 'GET', '/auditor-links')).status,
    ];
    const reading = await newKey(ada, { scopes: ['read'] });
    expect([reading.scopes, await statuses(reading)]).toEqual([['read'], [200, 403, 403, 403]]);
    expect(await statuses(await newKey(ada, { scopes: ['write'] }))).toEqual([403, 201, 403, 403]);
    expect((await keysOf(ada)).map(({ scopes }) => scopes).sort()).toEqual([['read'], ['write']]);

    await chalkpost.sql(`update auth_api_keys set permissions = null where id = '${reading.id}'`);
    expect(await statuses(reading)).toEqual([200, 201, 200, 200]);
    await chalkpost.sql('delete from auth_api_keys');
  });

  it('making a key takes a sign-in within ten minutes, or else the password', async () => {
    const ada = await chalkpost.signUp();
    await chalkpost.sql(`update auth_sessions set created_at = created_at - interval '10 minutes'`);
    const create = async (password) =>
      (await ada.call('POST', '/api/auth/api-key/create', { name: 'Sync', password })).body;
    expect([(await create(undefined)).code, (await create('wrong')).code]).toEqual([
      'SIGN_IN_AGAIN',
      'INVALID_PASSWORD',
    ]);
    expect(await keysOf(ada)).toEqual([]);
    expect(await create(PASSWORD)).toMatchObject({ scopes: ['read', 'write'] });
    await chalkpost.sql('delete from auth_api_keys');
  });

  it('refuses a key that is ill described, and one too many', async () => {
    const ada = await chalkpost.signUp();
    const create = async (body) => (await ada.call('POST', '/api/auth/api-key/create', body)).status;
    for (const body of [
      {},
      { name: ' ' },
      { name: 'x'.repeat(101) },
      { name: 'a', expiresIn: 1e20 },
      { name: 'a', scopes: [] },
      { name: 'a', scopes: ['admin'] },
      { name: 'a', prefix: 'b' },
    ])
      expect(await create(body)).toBe(400);
    expect((await ada.call('GET', '/api/auth/api-key/list?sortBy=nothing')).status).toBe(400);
    await newKey(ada);
    await chalkpost.sql(`
      insert into auth_api_keys (id, key, reference_id, config_id, created_at, updated_at)
      select n, n, reference_id, config_id, created_at, updated_at from auth_api_keys, generate_series(1, 49) n`);
    expect(await create({ name: 'One more' })).toBe(409);
  });

  it('a JWT verifies against the published keys, and no expired, forged or misaddressed one is taken', async () => {
    const ada = await chalkpost.signUp();
    const { token } = await ada.get('/api/auth/token');
    const published = createRemoteJWKSet(new URL(`${chalkpost.url}/api/auth/jwks`));
    const { payload } = await jwtVerify(token, published, { issuer: chalkpost.url, audience: chalkpost.url });
    expect(payload.exp - payload.iat).toBe(15 * 60);
    expect((await call(bearer(token))).body).toMatchObject({ id: payload.sub, email: ada.email });

    const signed = async (changes) =>
      (await chalkpost.part(AUTH).api.signJWT({ body: { payload: { ...payload, ...changes } } })).token;
    const { privateKey } = await generateKeyPair('EdDSA');
    expect(await statusWith(await signed({}))).toBe(200);
    for (const bad of [
      await signed({ exp: payload.iat - 1 }),
      await signed({ aud: 'https://other.example' }),
      await signed({ iss: 'https://other.example' }),
      await new SignJWT(payload).setProtectedHeader(decodeProtectedHeader(token)).sign(privateKey),
      new UnsecuredJWT(payload).encode(),
      'not.a.token',
    ]) {
      expect(await statusWith(bad)).toBe(401);
    }
    await ada.ok('POST', '/api/auth/sign-out');
    expect(await statusWith(token)).toBe(401);
  });

  it('neither manages credentials or becomes a session, but both can follow changes', async () => {
    const ada = await chalkpost.signUp();
    const [{ id: keyId, key }, { token }] = [await newKey(ada), await ada.get('/api/auth/token')];
    for (const headers of [{ 'x-api-key': key }, bearer(key), bearer(token)]) {
      for (const [path, body] of [
        ['change-password', { currentPassword: PASSWORD, newPassword: 'a new password' }],
        ['change-email', { newEmail: uniqueAddress('eve'), password: PASSWORD }],
        ['api-key/create', { name: 'Another' }],
        ['api-key/delete', { keyId }],
        ['api-key/list'],
        ['devices'],
        ['devices/sign-out-others', {}],
        ['token'],
        ['credentials'],
        ['second-factor/status'],
        ['second-factor/set-up', { method: 'totp', password: PASSWORD }],
        ['second-factor/turn-off', { method: 'totp', password: PASSWORD }],
        ['second-factor/renew-backup-codes', { password: PASSWORD }],
      ]) {
        const { status } = await call(headers, body ? 'POST' : 'GET', `/api/auth/${path}`, body);
        expect([path, status]).toEqual([path, 401]);
      }
      expect((await call(headers, 'GET', '/api/auth/get-session')).body).toBeNull();
      expect((await call(headers, 'GET', `${chalkpost.url}/session.json`)).body).toEqual({ teacher: null });
      expect((await call(headers)).headers.getSetCookie()).toEqual([]);
      expect((await call(headers, 'GET', '/push-subscription')).body.code).toBe('browser-only');

      const live = (await fetch(`${chalkpost.url}/api/v1/live`, { headers })).body.getReader();
      expect(Buffer.from((await live.read()).value).toString()).toContain('event: ready');
      await live.cancel();
    }
  });

  it('a key outlasts a change of password, but neither its expiry nor a reset', async () => {
    const ada = await chalkpost.signUp();
    const [lasting, brief] = [await newKey(ada), await newKey(ada, { expiresIn: DAY })];
    const statuses = async () => [await statusWith(lasting.key), await statusWith(brief.key)];
    await ada.ok('POST', '/api/auth/change-password', {
      currentPassword: PASSWORD,
      newPassword: 'a new password',
    });
    expect(await statuses()).toEqual([200, 200]);
    await chalkpost.mail.waitFor(ada.email, 4);
    await chalkpost.travelTo(Date.parse(brief.expiresAt));
    expect(await statuses()).toEqual([200, 401]);

    await ada.ok('POST', '/api/auth/request-password-reset', { email: ada.email });
    const token = new URL((await chalkpost.mail.waitFor(ada.email, 5)).link).pathname.split('/').at(-1);
    await ada.ok('POST', '/api/auth/reset-password', { token, newPassword: PASSWORD });
    expect(await statuses()).toEqual([401, 401]);
  });
});
