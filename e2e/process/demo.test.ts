import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { questionKinds } from '@chalkpost/contract';
import {
  builtCommand,
  freePort,
  Launched,
  scratchFolders,
  startDemo,
  until,
  Visitor,
} from '@chalkpost/testing';

const LONG_ENOUGH_TO_SEED = 5 * 60_000;
const newFolder = scratchFolders();

/** Stands for the operator's servers, and counts whoever calls. */
const watched = createServer((socket) => {
  watched.calls++;
  socket.destroy();
});
watched.calls = 0;
beforeAll(() => once(watched.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => once(watched.close(), 'close'));

describe('among an operator’s own settings', () => {
  let demo;
  let tutor;
  let realData;
  let workingFolder;
  beforeAll(async () => {
    const server = `127.0.0.1:${watched.address().port}`;
    [realData, workingFolder] = [await newFolder(), await newFolder()];
    await writeFile(join(workingFolder, '.env'), `SMTP_URL=smtp://${server}\nKAFKA_BROKERS=${server}\n`);
    const variables = {
      DATABASE_URL: `postgres://${server}/real`,
      DATA_DIR: realData,
      TZ: 'Pacific/Auckland',
    };
    demo = await startDemo(variables, workingFolder);
    tutor = new Visitor(demo.url);
    await tutor.ok('POST', '/api/auth/sign-in/email', { email: demo.email, password: demo.password });
  }, LONG_ENOUGH_TO_SEED);
  afterAll(() => demo?.stop());

  it('shows a term in full swing, in the machine’s zone and with beta on', async () => {
    expect(await tutor.get('/profile')).toMatchObject({ timeZone: 'Pacific/Auckland' });
    expect(await tutor.get('/preferences')).toMatchObject({ betaFeatures: true });
    expect(await tutor.get('/dashboard')).toMatchObject({
      people: 44,
      totalGroups: 5,
      pendingSubmissions: 19,
      scheduled: 3,
      activeRuns: 2,
      late: 2,
      undelivered: 1,
    });
    expect(await tutor.list('/groups?archived=true')).toMatchObject([{ memberCount: 3 }]);
    const statuses = (await tutor.list('/instances?limit=200')).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(
      new Set(['pending', 'sent', 'due', 'overdue', 'missed', 'completed', 'canceled']),
    );
    const assignments = await tutor.list('/assignments?limit=200');
    expect(assignments).toHaveLength(19);
    expect(new Set(assignments.map(({ type }) => type)).size).toBe(5);

    const submissions = await tutor.list('/submissions?limit=200');
    expect(new Set(submissions.map(({ status }) => status))).toEqual(
      new Set(['submitted', 'reviewed', 'redo']),
    );
    expect(submissions.filter(({ late }) => late)).toHaveLength(10);
    const files = [
      ...submissions.flatMap(({ files }) => files),
      ...assignments.flatMap(({ attachments }) => attachments),
    ];
    expect(new Set(files.map(({ mediaType }) => mediaType))).toEqual(
      new Set(['image/png', 'audio/wav', 'application/pdf']),
    );
    const people = await tutor.list('/people?limit=200');
    const addresses = people.flatMap(({ email, guardianEmail }) => [email, guardianEmail ?? []].flat());
    expect(addresses.filter((address) => !address.endsWith('.example'))).toEqual([]);
  });

  it('has a worksheet of every kind of question to mark, one that is returned, and a weekly scale', async () => {
    const inbox = await tutor.list('/inbox');
    const [{ instanceId, awaiting }, ...others] = inbox.filter(({ type }) => type === 'worksheet');
    expect([awaiting, others]).toEqual([8, []]);
    const questions = await tutor.list(`/instances/${instanceId}/questions`);
    expect(new Set(questions.map(({ kind }) => kind))).toEqual(new Set(questionKinds));
    expect(questions.filter(({ awaiting }) => awaiting > 0).map(({ id }) => id)).toEqual(
      expect.arrayContaining(['name', 'explain', 'plot']),
    );
    expect(questions[0].promptHtml).toContain('<math');

    const { instances } = await tutor.get('/history/state?limit=200');
    const workOn = (title) =>
      instances.filter((one) => one.title === title).flatMap(({ recipients }) => recipients);
    expect(workOn('Multiplying and dividing fractions')).toMatchObject(
      Array(11).fill({ status: 'done', score: expect.any(Number), maxScore: 10 }),
    );
    expect(workOn('Weekly check-in').filter(({ answers }) => answers.week)).toHaveLength(24);
    const scored = instances.flatMap(({ recipients }) => recipients).filter(({ score }) => score !== null);
    expect(scored.filter(({ maxScore }) => maxScore === null)).toEqual([]);
  });

  it('runs on in real time, and mails to the printed mailbox', async () => {
    const before = Date.now();
    const personId = await tutor.create('/people', {
      fullName: 'Newcomer',
      email: 'newcomer@school.example',
    });
    expect(Date.parse((await tutor.get(`/people/${personId}`)).createdAt)).toBeGreaterThanOrEqual(before);
    await tutor.create('/instances', {
      personId,
      quick: { title: 'Welcome aboard', instructions: 'Say hello.' },
      dueDate: '2099-01-01',
    });
    await tutor.call('GET', /mailbox: (\S+)/.exec(demo.output())[1]);
    await until('the mailbox shows it', async () =>
      (await tutor.call('GET', `${demo.url}/mailbox`)).text.includes('Welcome aboard'),
    );
  });

  it('touches nothing of the operator’s, logs no trouble, and leaves no folder after SIGTERM', async () => {
    expect(existsSync(demo.dataDir)).toBe(true);
    expect(await demo.stop()).toBe(0);
    expect(existsSync(demo.dataDir)).toBe(false);
    expect(watched.calls).toBe(0);
    expect(await readdir(realData)).toEqual([]);
    expect(await readdir(workingFolder)).toEqual(['.env']);
    expect(demo.output()).not.toContain('"level":"error"');
  });
});

it('names a busy port before it makes anything', async () => {
  const [TMPDIR, { port }] = [await newFolder(), watched.address()];
  const launched = new Launched([...builtCommand, 'demo'], { PORT: String(port), TMPDIR });
  expect(await launched.exitCode()).toBe(1);
  expect(launched.output).toMatch(new RegExp(`^The demo cannot start.\nPort ${port} is in use`));
  expect(await readdir(TMPDIR)).toEqual([]);
});

it(
  'leaves no folder, and prints no password, when it is interrupted halfway',
  async () => {
    const TMPDIR = await newFolder();
    const launched = new Launched([...builtCommand, 'demo'], { PORT: String(await freePort()), TMPDIR });
    await until('it is making data', () => launched.output.includes('Week 1 '), LONG_ENOUGH_TO_SEED);
    expect(await launched.end('SIGINT')).toBe(0);
    expect(launched.output).not.toContain('Password');
    expect(await readdir(TMPDIR)).toEqual([]);
  },
  LONG_ENOUGH_TO_SEED,
);
