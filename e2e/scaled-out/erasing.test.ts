import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  describeWith,
  filesUnder,
  openPage,
  query,
  startCluster,
  startSmtpServer,
  Teacher,
  until,
  useScaledOutParts,
  Visitor,
} from '@chalkpost/testing';
import { strFromU8, unzipSync } from 'fflate';
import pg from 'pg';
import { run } from '../process/run-command';
import { postForm } from '../support/students-side';

describeWith(['postgres', 'kafka'], 'an erasure, scaled out', () => {
  let parts, smtp, cluster, folder, locker;
  const sql = (text) => query(parts.settings.DATABASE_URL, text);

  beforeAll(async () => {
    [parts, smtp, folder] = await Promise.all([
      useScaledOutParts(),
      startSmtpServer(),
      mkdtemp(join(tmpdir(), 'chalkpost-')),
    ]);
    cluster = await startCluster({
      ...parts.settings,
      SMTP_URL: smtp.url,
      DATA_DIR: folder,
      LOG_LEVEL: 'debug',
    });
    locker = new pg.Client(parts.settings.DATABASE_URL);
    await locker.connect();
  }, 240_000);

  afterAll(async () => {
    await Promise.all([locker?.end(), cluster?.stop()]);
    await Promise.all([parts?.stop(), smtp?.stop(), rm(folder, { recursive: true })]);
  });

  async function placesWith(pattern) {
    const places = new Map([['log', cluster.output()]]);
    const tables = await sql(`
      select schemaname || '.' || tablename as name from pg_tables
      where schemaname not in ('pg_catalog', 'information_schema')`);
    const dumps = tables.map(
      ({ name }) => `select '${name}' as name, json_agg(t)::text as text from ${name} t`,
    );
    for (const { name, text } of await sql(dumps.join(' union all '))) places.set(name, text);
    const files = await filesUnder(join(folder, 'files'));
    const read = (path) => readFile(join(folder, 'files', path)).catch(() => 'Just deleted');
    places.set('files', (await Promise.all(files.map(read))).join());
    return [...places].flatMap(([place, text]) => (pattern.test(text) ? place : []));
  }

  it('is finished after every process was killed in the middle of it, and an auditor can verify that', async () => {
    const teacher = await Teacher.signUp(cluster.url, smtp);
    const { groupId, students } = await teacher.addClass(['Xanthe Lee', 'Leo Park']);
    const instanceId = await teacher.send({ groupId });
    const links = await Promise.all(students.map(async ({ email }) => (await smtp.waitFor(email)).link));
    for (const [n, { fullName }] of students.entries())
      await postForm(links[n], { answer: `By ${fullName}`, files: new File([fullName], 'work.txt') });
    const { url } = await teacher.ok('POST', '/auditor-links', { name: 'County inspector' });
    const bearer = { authorization: `Bearer ${new URL(url).hash.slice(1)}` };
    const audit = (path) => new Visitor(cluster.url).call('GET', `/history${path}`, undefined, bearer);
    const [older, newer] = [join(folder, 'older.ndjson'), join(folder, 'newer.ndjson')];
    await writeFile(older, (await audit('/export')).text);
    const trace = new RegExp(`xanthe|${students[0].email}`, 'i');

    const zip = await fetch(`${cluster.url}/api/v1/people/${students[0].id}/export`, {
      headers: { cookie: teacher.cookie },
    });
    const held = unzipSync(new Uint8Array(await zip.arrayBuffer()));
    expect(strFromU8(held['files/work.txt'])).toBe('Xanthe Lee');
    expect(JSON.parse(strFromU8(held['person.json'])).submissions).toMatchObject([
      { answer: 'By Xanthe Lee' },
    ]);

    // With the key's row locked, the erasure stops between its first event and the tombstone.
    await locker.query(`begin; select from keys where owner = '${students[0].id}' for update`);
    const erasing = teacher.call('POST', `/people/${students[0].id}/erase`).catch(() => 'cut off');
    const waiting = `from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
      and query like 'update keys%'`;
    await until('it waits for the key', async () => (await sql(`select ${waiting}`)).length > 0);
    await cluster.kill('SIGKILL');
    await locker.query('rollback');
    expect(await erasing).toBe('cut off');
    expect(await placesWith(trace)).toEqual(expect.arrayContaining(['reads.submissions', 'files']));

    await cluster.restart();
    await until('no trace is left', async () => (await placesWith(trace)).length === 0, 120_000);
    expect(await placesWith(/Leo Park/)).toEqual(expect.arrayContaining(['reads.submissions', 'files']));
    expect((await openPage(links[0])).status).toBe(404);

    const recipients = async () => await teacher.list(`/instances/${instanceId}/recipients`);
    await until('their work is closed', async () =>
      (await recipients()).some(({ status }) => status === 'done'),
    );
    const { text } = await audit('/export');
    expect(text).not.toMatch(trace);
    await writeFile(newer, text);
    const { publicKey } = (await audit('/overview')).body;
    const [verified, replayed, logChecked] = await Promise.all([
      run(['verify', newer, '--key', publicKey, '--since', older]),
      run(['replay', newer]),
      run('verify', cluster.settings),
    ]);
    expect(verified).toEqual({
      exitCode: 0,
      output: expect.stringContaining('In 3 of them, a person’s text'),
    });
    expect(logChecked.exitCode).toBe(0);
    const { people, groups, instances } = (await audit('/state')).body;
    expect(JSON.parse(replayed.output)).toMatchObject({ people, groups, instances });
    expect(instances[0].recipients).toMatchObject([
      { fullName: 'Erased person', status: 'done' },
      { fullName: 'Leo Park', status: 'submitted' },
    ]);
  }, 240_000);
});
