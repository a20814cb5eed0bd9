import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import {
  builtCommand,
  freePort,
  handIn,
  Launched,
  openPage,
  scratchFolders,
  startProductFromNothing,
  startSmtpServer,
  Teacher,
  until,
  Visitor,
} from '@chalkpost/testing';
import { localInbox } from './local-inbox';

const newFolder = scratchFolders();

async function refusal(settings, ...args) {
  const launched = new Launched([...builtCommand, 'start', ...args], {
    PORT: String(await freePort()),
    ...settings,
  });
  expect(await launched.exitCode()).toBe(1);
  expect(launched.output).not.toMatch(/^\s+at /m);
  return launched.output;
}

describe('the built product on its defaults', () => {
  let product;
  let smtp;
  let inbox;
  let teacher;

  beforeAll(async () => {
    [product, smtp] = await Promise.all([startProductFromNothing({ LOG_LEVEL: 'debug' }), startSmtpServer()]);
    inbox = localInbox(product);
    teacher = await Teacher.signUp(product.url, inbox);
  });
  afterAll(() => Promise.all([product.stop(), smtp.stop()]));

  it('opens the mailbox only with the printed token, and shows mail in a sandbox', async () => {
    const { name } = await inbox.waitFor(teacher.email);
    const visitor = new Visitor(product.url);
    const open = (path) => visitor.call('GET', `${product.url}/mailbox${path}`);
    for (const path of ['', '?token=guess', `/${name}`, `/${name}/html`, `/${name}/source`])
      expect((await open(path)).status).toBe(403);

    expect((await visitor.call('GET', product.printedUrl)).headers.get('location')).toBe('/');
    expect((await open('')).text).toContain('Confirm your Chalkpost account');
    expect((await open(`/${name}/html`)).headers.get('content-security-policy')).toMatch(/^sandbox /);
    expect((await open('/..%2Fsecret/source')).status).toBe(404);
    expect((await stat(join(product.dataDir, 'secret'))).mode & 0o777).toBe(0o600);
  });

  it('refuses a second start on its folder, or on its port, and carries on', async () => {
    expect(await refusal({ DATA_DIR: product.dataDir })).toContain(
      `The data folder ${product.dataDir} is in use by another Chalkpost`,
    );
    expect(await refusal({ DATA_DIR: await newFolder(), PORT: new URL(product.url).port })).toMatch(
      /Port \d+ is in use/,
    );
    expect((await teacher.get('/profile')).email).toBe(teacher.email);
  });

  it('logs no name, address, link or answer', async () => {
    const mia = await teacher.addPerson('Mia Wombat');
    await teacher.send({ personId: mia.id });
    const { link } = await inbox.waitFor(mia.email);
    await handIn(link, 'Wombat answer');
    await teacher.ok('POST', '/calendar-feed');
    const { url: feed } = await teacher.get('/calendar-feed');
    expect((await teacher.call('GET', feed)).text).toContain('Wombat');
    await teacher.get('/people?search=Wombat');
    await until('the requests are logged', () =>
      product.output().includes('"method":"GET","route":"/api/v1/people"'),
    );
    for (const secret of ['Wombat', 'school.example', link.split('/').pop(), feed.split('/').at(-2)])
      expect(product.output()).not.toContain(secret);
  });

  it('has all that it acknowledged after a SIGKILL in the middle of work', async () => {
    const acknowledged = [];
    const writers = Array.from({ length: 4 }, async () => {
      for (;;) acknowledged.push((await teacher.addPerson('Before the kill')).id);
    });
    const ended = Promise.allSettled(writers);
    await until('work is under way', () => acknowledged.length >= 40);
    await product.kill('SIGKILL');
    await ended;
    await product.restart();
    for (const id of acknowledged) expect((await teacher.call('GET', `/people/${id}`)).status).toBe(200);
  });

  it('stops cleanly on SIGTERM, even with a page open, and gives up its lock', async () => {
    const live = await fetch(`${product.url}/api/v1/live`, { headers: { cookie: teacher.cookie } });
    expect(await product.kill('SIGTERM')).toBe(0);
    expect(await live.text()).toContain('event: ready');
    expect((await readdir(product.dataDir)).sort()).toEqual([
      'installation',
      'mailbox',
      'postgres',
      'secret',
    ]);
    expect(await refusal({ DATA_DIR: product.dataDir, APP_SECRET: 'x'.repeat(32) })).toContain(
      'set up with another secret',
    );
    await product.restart();
  });

  it('shows work that only reached the mailbox as not delivered once SMTP_URL is set', async () => {
    const leo = await teacher.addPerson('Leo');
    const id = await teacher.send({ personId: leo.id });
    const { link } = await inbox.waitFor(leo.email);
    await until('it is recorded', async () => (await teacher.get(`/instances/${id}`)).status === 'sent');
    await product.restart({ SMTP_URL: smtp.url });
    await until(
      'it shows',
      async () => (await teacher.list(`/instances/${id}/recipients`))[0].delivery === 'failed',
    );
    expect((await openPage(`${product.url}/mailbox`)).status).toBe(404);
    await teacher.ok('POST', `/instances/${id}/recipients/${leo.id}/resend`);
    expect((await smtp.waitFor(leo.email)).link).toBe(link);
  });

  it('mails everyone after a SIGKILL while it mails 600, repeating at most 20 under the same Message-ID', async () => {
    const { groupId, students } = await teacher.addClass(600);
    const before = smtp.received.length;
    let killed;
    smtp.beforeAccepting = () =>
      smtp.received.length - before >= 300 ? (killed ??= product.kill('SIGKILL')) : undefined;
    const id = await teacher.send({ groupId });
    await until('it is killed half-way', () => killed !== undefined);
    await killed;
    smtp.beforeAccepting = undefined;
    await product.restart();

    // The mail server runs on this thread, so the look must be quick.
    await until('all have their mail', () => {
      const reached = new Set(smtp.received.map(({ recipients }) => recipients[0]));
      return students.every(({ email }) => reached.has(email));
    });
    const queued = async (cursor = '') => {
      const { items, nextCursor } = await teacher.get(
        `/instances/${id}/recipients?limit=200&cursor=${cursor}`,
      );
      return items.some(({ delivery }) => delivery !== 'sent') || (nextCursor !== null && queued(nextCursor));
    };
    await until('all are recorded', async () => !(await queued()));
    expect(
      students.map(({ email }) => new Set(smtp.to(email).map(({ messageId }) => messageId)).size),
    ).toEqual(Array(600).fill(1));
    expect(smtp.received.length - before).toBeGreaterThan(600);
    expect(smtp.received.length - before).toBeLessThanOrEqual(620);
  });
});

it('names a bad setting', async () => {
  expect(await refusal({ SMTP_CONNECTIONS: 'many' })).toContain('SMTP_CONNECTIONS must be a whole number');
});

it('refuses to start one service alone on the embedded database', async () => {
  expect(await refusal({}, 'projector')).toContain('needs DATABASE_URL');
});
