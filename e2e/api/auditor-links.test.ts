import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { verifyContinues, verifyExport } from '@chalkpost/audit';
import { EventLog } from '@chalkpost/event-store';
import { StoreUnavailable } from '@chalkpost/runtime';
import { handIn, PASSWORD, Visitor } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { describeOnServer } from '../support/installation';
import { sendToStudent } from '../support/students-side';
import { resetPassword } from '../support/two-steps';
import { recordReply } from '../support/without-an-inbox';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const { paths } = JSON.parse(readFileSync('services/cli/openapi.generated.json', 'utf8'));
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => ({ method: method.toUpperCase(), path })),
);
const isOpen = ({ method, path }) => method === 'GET' && /^\/api\/v1\/history(\/|$)/.test(path);

describeOnServer('an auditor link', (chalkpost) => {
  let ada;
  let eve;
  let replica;

  beforeAll(async () => {
    [ada, eve] = [
      await chalkpost.signUp({ name: 'Ada Byron' }),
      await chalkpost.signUp({ name: 'Eve Other' }),
    ];
    replica = new Visitor(await chalkpost.addReplica());
    await ada.addPerson('Mia of Ada');
    await eve.addPerson('Leo of Eve');
  });

  async function grant(terms = {}, teacher = ada) {
    const { id, url } = await teacher.ok('POST', '/auditor-links', { name: 'County inspector', ...terms });
    const token = new URL(url).hash.slice(1);
    const call = (path, { method = 'GET', by = new Visitor(chalkpost.url) } = {}) =>
      by.call(method, path, undefined, { authorization: `Bearer ${token}` });
    return { id, url, token, call };
  }

  const listed = async (id) => (await ada.list('/auditor-links')).find((link) => link.id === id);
  const pass = (time) => chalkpost.travelTo(chalkpost.clock.now() + time);

  it('shows no notes on any route, and its export still verifies and continues one that has them', async () => {
    const teacher = await chalkpost.signUp();
    const mia = await teacher.addPerson('Mia Lee', { notes: 'SECRET first' });
    await teacher.ok('PATCH', `/people/${mia.id}`, { notes: 'SECRET second' });
    const own = (await teacher.call('GET', '/history/export')).text;
    expect(own.match(/SECRET/g)).toHaveLength(2);

    const { call } = await grant({}, teacher);
    const events = (await call('/history')).body.items.map(({ id }) => `/events/${id}`);
    for (const path of ['', '/state', '/subjects', '/overview', '/export', ...events]) {
      const { status, text } = await call(`/history${path}`);
      expect([path, status, text.includes('SECRET')]).toEqual([path, 200, false]);
    }
    const audited = (await call('/history/export')).text;
    expect(audited).toContain('"fullName":"Mia Lee"');
    const file = (text) => () => Readable.from([Buffer.from(text)]);
    const seal = await verifyExport(file(audited), {});
    expect(await verifyContinues(file(audited), seal, file(own))).toMatchObject({ erased: 0 });

    const exported = async (query) => {
      const zip = await fetch(`${chalkpost.url}/api/v1/people/${mia.id}/export${query}`, {
        headers: { cookie: teacher.cookie },
      });
      return strFromU8(unzipSync(new Uint8Array(await zip.arrayBuffer()))['person.json']);
    };
    expect(await exported('')).toMatch(/^(?![^]*SECRET)[^]*Mia Lee/);
    expect((await exported('?includeNotes=true')).match(/SECRET \w+/g)).toEqual([
      'SECRET second',
      'SECRET first',
      'SECRET second',
    ]);
  });

  it.each(['there', 'away'])(
    'ends with a password reset, as the feed does, while the log is %s',
    async (state) => {
      const teacher = await chalkpost.signUp();
      const { call } = await grant({}, teacher);
      await teacher.ok('POST', '/calendar-feed');
      const { url } = await teacher.get('/calendar-feed');
      const statuses = async () => [
        (await call('/history/access', { by: replica })).status,
        (await replica.call('GET', url)).status,
      ];
      expect(await statuses()).toEqual([200, 200]);

      const append = jest.spyOn(chalkpost.part(EventLog), 'append');
      if (state === 'away') append.mockRejectedValue(new StoreUnavailable('The event log', undefined));
      await resetPassword(chalkpost, teacher.email, PASSWORD);
      expect(await statuses()).toEqual([401, 404]);
      append.mockRestore();
      expect((await chalkpost.mail.waitFor(teacher.email, 3)).subject).toBe(
        'Your Chalkpost password was reset',
      );

      await teacher.ok('POST', '/api/auth/sign-in/email', { email: teacher.email, password: PASSWORD });
      const fresh = await grant({}, teacher);
      expect((await fresh.call('/history')).status).toBe(200);
      expect((await teacher.list('/auditor-links')).map((link) => link.state)).toEqual(['active', 'revoked']);
      expect([await statuses(), await teacher.get('/calendar-feed')]).toEqual([[401, 404], { url: null }]);
    },
  );

  it('is listed with its address, and lasts 14 days unless told otherwise', async () => {
    const { id, url, call } = await grant();
    const link = await listed(id);
    expect(link).toMatchObject({ name: 'County inspector', state: 'active', url, lastUsedAt: null });
    expect(Date.parse(link.expiresAt) - Date.parse(link.createdAt)).toBe(14 * DAY);
    expect((await call('/history/access')).body).toEqual({
      auditorLink: { id, name: 'County inspector', expiresAt: link.expiresAt },
    });
    expect(await ada.get('/history/access')).toEqual({ auditorLink: null });
  });

  it('gives away no student’s link that somebody has quoted or pasted', async () => {
    const teacher = await chalkpost.signUp();
    const mia = await sendToStudent(chalkpost, teacher);
    await handIn(mia.link, `Is it ${mia.link}?`);
    await recordReply(chalkpost, teacher, mia.instanceId, mia, mia.link);
    await teacher.ok('PATCH', `/people/${mia.id}`, { notes: mia.link });
    await teacher.create('/assignments', { title: mia.link, instructions: mia.link });
    const { call } = await grant({}, teacher);
    const [{ id }] = await teacher.list('/history?type=WorkSubmitted');
    for (const path of ['', `/events/${id}`, '/state', '/subjects?kind=assignment', '/export']) {
      const { text } = await call(`/history${path}`);
      expect(text).toContain('/s/[token hidden]');
      expect(text).not.toContain(mia.link.slice(-22));
    }
    expect((await mia.submission()).answer).toBe(`Is it ${mia.link}?`);
  });

  it.each([
    [{ name: ' ' }, 'Name is required'],
    [{ name: 'A', expiresInDays: 91 }, 'expiresInDays must be a whole number from 1 to 90'],
    [{ name: 'A', expiresInDays: 0 }, 'expiresInDays must be a whole number from 1 to 90'],
  ])('is refused for %j', async (body, detail) => {
    expect(await ada.call('POST', '/auditor-links', body)).toMatchObject({ status: 400, body: { detail } });
  });

  it('is made once by a repeated request', async () => {
    const post = () => ada.call('POST', '/auditor-links', { name: 'Once' }, { 'idempotency-key': 'once' });
    expect((await post()).body).toEqual((await post()).body);
    expect((await ada.list('/auditor-links')).filter(({ name }) => name === 'Once')).toHaveLength(1);
  });

  it('opens no other route of the OpenAPI document, even beside a sign-in', async () => {
    const { id, call } = await grant();
    await chalkpost.settle();
    const head = await chalkpost.head();
    const closed = operations.filter((operation) => !isOpen(operation));
    expect(closed.length).toBeGreaterThan(80);
    for (const { method, path } of closed) {
      for (const by of [undefined, ada]) {
        const { status, body } = await call(path.replace(/{\w+}/g, id), { method, by });
        expect([method, path, status, body.code]).toEqual([method, path, 403, 'history-only']);
      }
    }
    expect((await call('/history/access', { method: 'HEAD' })).status).toBe(403);
    expect((await call(`${chalkpost.url}/session.json`)).body).toEqual({ teacher: null });
    for (const path of ['token', 'api-key/list']) expect((await call(`/api/auth/${path}`)).status).toBe(401);
    expect(await chalkpost.head()).toBe(head);
  });

  it('is refused if any character is changed, or it is cut short', async () => {
    const { token } = await grant();
    const changed = [...token.slice(6)].map(
      (letter, at) => token.slice(0, 6 + at) + (letter === 'A' ? 'B' : 'A') + token.slice(7 + at),
    );
    for (const wrong of [...changed, token.slice(0, -1), `${token}A`, 'audit_']) {
      const answer = await ada.call('GET', '/history/access', undefined, {
        authorization: `Bearer ${wrong}`,
      });
      expect(answer).toMatchObject({ status: 401, body: { code: 'auditor-link-wrong' } });
    }
  });

  it('ends at once in every replica when revoked, whatever the read tables say', async () => {
    const { id, call } = await grant();
    const by = replica;
    expect((await call('/history/access', { by })).status).toBe(200);
    await ada.ok('DELETE', `/auditor-links/${id}`);
    expect(await listed(id)).toMatchObject({ state: 'revoked', url: null });

    await chalkpost.sql(`update reads.auditor_links set revoked_at = null where id = '${id}'`);
    expect(await call('/history/access', { by })).toMatchObject({
      status: 401,
      body: { code: 'auditor-link-revoked', detail: 'The teacher has revoked this auditor link.' },
    });
  });

  it('ends in every replica when the account is deleted', async () => {
    const teacher = await chalkpost.signUp();
    const { call } = await grant({}, teacher);
    for (const by of [undefined, replica]) expect((await call('/history', { by })).status).toBe(200);
    await teacher.ok('POST', '/api/auth/delete-account', { password: PASSWORD });
    for (const by of [undefined, replica]) {
      for (const { path } of operations.filter(isOpen))
        expect(await call(path, { by })).toMatchObject({ status: 401, body: { code: 'auditor-link-wrong' } });
    }
  });

  it('ends when it expires', async () => {
    const { id, call } = await grant({ expiresInDays: 1 });
    await pass(DAY - 10 * MINUTE);
    expect((await call('/history/access')).status).toBe(200);
    await pass(10 * MINUTE);
    expect(await call('/history/access')).toMatchObject({
      status: 401,
      body: { code: 'auditor-link-expired' },
    });
    expect(await listed(id)).toMatchObject({ state: 'expired', url: null });
  });

  it('opens every route of the history, for its teacher alone, whoever is signed in beside it', async () => {
    const { call } = await grant();
    const [own, foreign] = [(await ada.list('/history'))[0], (await eve.list('/history'))[0]];
    let all = '';
    for (const { path } of operations.filter(isOpen)) {
      const { status, text } = await call(path.replace('{eventId}', own.id), { by: eve });
      expect([path, status]).toEqual([path, 200]);
      all += text;
    }
    expect(all).toContain('Mia of Ada');
    expect(all).not.toMatch(/of Eve|Eve Other/);
    expect((await call(`/history/events/${foreign.id}`, { by: eve })).status).toBe(404);
  });

  it('records every export, and browsing and replay once in ten minutes each', async () => {
    const { id, token, call } = await grant();
    const visit = () =>
      Promise.all(['', '/overview', '/state', '/state', '/access'].map((path) => call(`/history${path}`)));
    const uses = async () =>
      (await chalkpost.part(EventLog).readStream(`audit-${id}`, 1, 20)).map(({ body }) => {
        const { actor, data } = JSON.parse(body);
        expect(actor).toBe(id);
        return data.use;
      });

    await visit();
    await pass(5 * MINUTE);
    await visit();
    expect((await uses()).sort()).toEqual(['history', 'replay']);
    await pass(5 * MINUTE);
    await visit();
    await call('/history/export');
    const { text } = await call('/history/export');
    expect((await uses()).sort()).toEqual(['export', 'export', 'history', 'history', 'replay', 'replay']);
    expect(text).toContain(id);
    expect(text).not.toContain(token.slice(6));

    await chalkpost.settle();
    expect(await listed(id)).toMatchObject({ lastUse: 'export', lastUsedAt: expect.any(String) });
    expect((await ada.list('/history'))[0].actor).toEqual({ id, kind: 'auditor', name: 'County inspector' });
  });

  it('is taken from the cookie only for a download that names it', async () => {
    const [{ id, token }, other] = [await grant(), await grant({}, eve)];
    const cookie = `${eve.cookie}; chalkpost-auditor=${token}`;
    const get = (path) => eve.call('GET', path, undefined, { cookie });

    expect((await get(`/history/export?auditorLink=${id}`)).text).toContain('Mia of Ada');
    for (const path of ['/history/export', '/history']) {
      const { text } = await get(path);
      expect(text).toContain('Leo of Eve');
      expect(text).not.toContain('Mia of Ada');
    }
    expect((await get(`/history/export?auditorLink=${other.id}`)).status).toBe(401);
    expect((await eve.call('GET', `/history/export?auditorLink=${id}`)).status).toBe(401);
  });

  it('records nothing when its address is merely fetched', async () => {
    const { id, url } = await grant();
    expect((await fetch(url)).status).toBe(200);
    expect(await chalkpost.part(EventLog).readStream(`audit-${id}`, 0, 10)).toHaveLength(1);
  });
});
