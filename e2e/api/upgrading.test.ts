import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { openPage, until, Visitor } from '@chalkpost/testing';
import { Installation } from '../support/installation';

// Every release must open this folder, which version 1 made. Never make it anew: add a later one beside it.
const FOLDER = 'e2e/api/fixtures/data-folder-1';
const stored = JSON.parse(readFileSync(`${FOLDER}.json`, 'utf8'));

describe('a data folder of version 1', () => {
  const chalkpost = new Installation();
  const open = (path) => openPage(chalkpost.url + path);
  let ada;

  beforeAll(async () => {
    chalkpost.clock.set(stored.stoppedAt);
    await chalkpost.setUp(false, { DAILY_BACKUPS: '7' }, (dataDir) =>
      execFileSync('tar', ['-xJf', `${FOLDER}.tar.xz`, '-C', dataDir]),
    );
    await until('it is ready', async () => (await open('/readyz')).status === 200);
    ada = new Visitor(chalkpost.url);
    await ada.ok('POST', '/api/auth/sign-in/email', { email: stored.email, password: stored.password });
  });
  afterAll(() => chalkpost.tearDown());

  it.each(Object.keys(stored.answers))('answers %s as it did', async (path) => {
    expect(await ada.get(path)).toMatchObject(stored.answers[path]);
  });

  it('gives the files', async () => {
    const [{ attachments }] = await ada.list('/assignments');
    const { files } = (await ada.list('/submissions')).find(({ personId }) => personId === stored.ids.Mia);
    expect((await ada.call('GET', `/files/${attachments[0].id}`)).text).toBe('The worksheet');
    expect((await ada.call('GET', `/files/${files[0].id}`)).text).toBe('Mia’s working');
  });

  it('keeps students’ links, with their feedback and drafts, and keeps an erased student’s closed', async () => {
    expect((await open(stored.links.Mia)).text).toContain('Well done');
    const { text } = await open(stored.links.Leo);
    expect(text).toContain('Half of my answer');
    const [, fileId] = /name="keep-([^"]+)"/.exec(text);
    expect((await open(`${stored.links.Leo}/files/${fileId}`)).text).toBe('Leo’s sketch');
    expect((await open(stored.links.Zoe)).status).toBe(404);
  });

  it('keeps the API key for reading and writing, the calendar feed and the auditor’s link', async () => {
    const program = new Visitor(chalkpost.url);
    const statusOf = async (token, method, path, body?) =>
      (await program.call(method, path, body, { authorization: `Bearer ${token}` })).status;
    expect(await statusOf(stored.apiKey, 'GET', '/people')).toBe(200);
    expect(await statusOf(stored.apiKey, 'POST', '/groups', { name: 'Year 8' })).toBe(201);
    expect(await statusOf(stored.auditorToken, 'GET', '/history')).toBe(200);
    expect((await open(stored.feed)).text).toContain('Fractions');
  });

  it('sends nothing again', async () => {
    await chalkpost.settle();
    expect(chalkpost.mail.received).toEqual([]);
  });
});
