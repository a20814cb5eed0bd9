import { execFileSync } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  builtCommand,
  describeWith,
  freePort,
  Launched,
  mountSmallDisk,
  openPage,
  PASSWORD,
  Teacher,
  uniqueAddress,
  until,
  Visitor,
} from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { localInbox } from './local-inbox';

jest.setTimeout(240_000);

const LARGE = 'x'.repeat(3_000_000);
const NO_ROOM = { status: 503, code: 'store-away', detail: expect.stringContaining('its disk is full') };

describeWith(['small-disk'], 'the embedded product on a disk that fills up', () => {
  let disk, settings, dataDir, url, product, inbox, teacher, link, leo;
  const acknowledged = [];
  const launched = [];
  const start = () => (product = launch('start')).ready();
  const upload = () => teacher.call('POST', '/files?name=notes.txt', LARGE);

  function launch(command) {
    launched.push(new Launched([...disk.enter, ...builtCommand, command], settings));
    return launched.at(-1);
  }

  async function addPerson() {
    const answer = await teacher.call('POST', '/people', {
      fullName: 'Mia',
      email: uniqueAddress('student'),
    });
    if (answer.status < 300) acknowledged.push(answer.body.id);
    return answer;
  }

  function handInFile() {
    const body = new FormData();
    body.append('files', new Blob([LARGE]), 'work.txt');
    body.append('answer', 'Three quarters');
    return fetch(link, { method: 'POST', body, redirect: 'manual' });
  }

  async function expectStartToBeRefused() {
    product = launch('start');
    expect(await product.exitCode()).toBe(1);
    expect(product.output).toMatch(/^Chalkpost cannot start\.\nA disk is full: .*\nMake room.*\n$/);
  }

  beforeAll(async () => {
    disk = await mountSmallDisk(128);
    settings = { DATA_DIR: join(disk.folder, 'data'), PORT: String(await freePort()), RATE_LIMITS: 'off' };
    dataDir = join(disk.fromOutside, 'data');
    url = `http://localhost:${settings.PORT}`;
    inbox = localInbox({ dataDir });
  });
  afterAll(async () => {
    await Promise.all(launched.map((one) => one.end('SIGKILL')));
    await disk?.remove();
  });

  it('refuses a first start that runs out of room, and leaves nothing behind', async () => {
    await disk.fill(5_000_000);
    await expectStartToBeRefused();
    expect(await readdir(dataDir)).toEqual([]);
    await disk.makeRoom();
    await start();
    teacher = await Teacher.signUp(url, inbox);
    const mia = await teacher.addPerson('Mia');
    await teacher.send({ personId: mia.id });
    ({ link } = await inbox.waitFor(mia.email));
    leo = await teacher.addPerson('Leo');
    acknowledged.push(mia.id, leo.id);
  });

  it('holds mail that the mailbox has no room for', async () => {
    const sheet = await teacher.create('/files?name=sheet.txt', LARGE);
    await disk.fill(2_000_000);
    const quick = { title: 'Maps', instructions: 'Draw one.', attachmentIds: [sheet] };
    await teacher.send({ personId: leo.id, quick });
    await until('it is logged', () =>
      product.output.includes('The local mailbox cannot write, because its disk is full'),
    );
  });

  it('tells the operator, and refuses uploads, giving a student their answer back', async () => {
    await disk.fill();
    expect((await openPage(`${url}/readyz`)).body.faults).toEqual(['The disk that holds DATA_DIR is full']);
    expect((await teacher.get('/status')).parts[0].trouble).toContain('The disk is full');
    expect((await upload()).body).toMatchObject(NO_ROOM);
    const page = await handInFile();
    expect([page.status, await page.text()]).toEqual([
      503,
      expect.stringMatching(/its disk is full[^]*Three quarters/),
    ]);
    expect(await readdir(join(dataDir, 'files', '.arriving'))).toEqual([]);
  });

  it('refuses commands and sign-ups once the database must grow, and answers queries', async () => {
    const refused = async (request) => {
      // Each try at the waiting mail takes what room there is, and gives it back.
      await disk.fill();
      const { status, body } = await request();
      return status >= 300 && body;
    };
    expect(await until('a command is refused', () => refused(addPerson))).toMatchObject(NO_ROOM);
    const signUp = () =>
      new Visitor(url).call('POST', '/api/auth/sign-up/email', {
        name: 'Ada '.repeat(24),
        email: uniqueAddress('teacher'),
        password: PASSWORD,
      });
    expect(await until('a sign-up is refused', () => refused(signUp))).toMatchObject(NO_ROOM);
    expect((await teacher.get(`/people/${leo.id}`)).fullName).toBe('Leo');
    expect(product.output).toContain('A request failed because a disk is full');
  });

  it('carries on unaided once there is room', async () => {
    await disk.makeRoom();
    await inbox.waitFor(leo.email);
    await until('it is ready', async () => (await openPage(`${url}/readyz`)).status === 200);
    expect((await upload()).status).toBeLessThan(300);
    expect((await handInFile()).status).toBe(303);
    expect(await product.end('SIGTERM')).toBe(0);
    expect((await readdir(join(dataDir, 'mailbox'))).filter((name) => name.endsWith('.draft'))).toEqual([]);
  });

  it('stops and says why when the write-ahead log cannot be written', async () => {
    // Otherwise that takes 16 MB of commits. With holes in it, each page needs new room, as on Btrfs or ZFS.
    const wal = join(dataDir, 'postgres', 'pg_wal');
    for (const name of (await readdir(wal)).filter((name) => /^[0-9A-F]{24}$/.test(name)))
      execFileSync('fallocate', ['--dig-holes', join(wal, name)]);
    await start();
    expect((await addPerson()).status).toBeLessThan(300);
    await disk.fill();
    await until('it is gone', () =>
      addPerson().then(
        () => false,
        () => true,
      ),
    );
    expect(await product.exitCode()).toBe(1);
    expect(product.output).toMatch(
      /Chalkpost has stopped.*could not write to log file.*\nThe disk .* is full/,
    );
  });

  it('refuses to start until there is room, and then has all that it acknowledged', async () => {
    await disk.fill();
    await expectStartToBeRefused();
    await disk.makeRoom();
    await start();
    const { status } = await until('the read tables have caught up', async () => {
      const answer = await addPerson();
      return answer.status !== 202 && answer;
    });
    expect(status).toBe(201);
    for (const id of acknowledged) expect((await teacher.call('GET', `/people/${id}`)).status).toBe(200);
    expect(await teacher.list('/submissions')).toMatchObject([{ answer: 'Three quarters' }]);
    expect(await launch('verify').exitCode()).toBe(0);
  });
});
