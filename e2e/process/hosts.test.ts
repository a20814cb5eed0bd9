import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  describeWith,
  freePort,
  handIn,
  scratchFolders,
  startPgBouncer,
  startProduct,
  startProductFromNothing,
  startTlsPostgres,
  Teacher,
  until,
} from '@chalkpost/testing';
import { upload } from '../support/students-side';
import { localInbox } from './local-inbox';
import { run } from './run-command';

const newFolder = scratchFolders();

describe('where fsync refuses as on Windows', () => {
  let product;
  afterAll(() => product?.stop());

  it('the product stores a file, gets through checkpoints and a crash, and backs up', async () => {
    const NODE_OPTIONS = `--import ${pathToFileURL('e2e/process/windows-fsync.mjs').href}`;
    product = await startProductFromNothing({ NODE_OPTIONS });
    const teacher = await Teacher.signUp(product.url, localInbox(product));
    await teacher.addPerson('Mia');
    expect((await upload(teacher, 'sheet.txt', 'Page 12')).status).toBeLessThan(300);
    await product.kill();

    await product.restart();
    await until('Mia is listed', async () => (await teacher.list('/people')).length === 1);
    const settings = { NODE_OPTIONS, DATA_DIR: product.dataDir };
    expect(await run(['backup', join(await newFolder(), 'school.backup')], settings)).toMatchObject({
      exitCode: 0,
      output: expect.stringContaining('1 file'),
    });
    // Postgres makes a checkpoint as it stops.
    expect(await product.kill('SIGTERM')).toBe(0);
    expect(product.output()).not.toMatch(/fsync|"level":"error"/);
  });
});

describeWith(['postgres-programs', 'openssl', 'pgbouncer'], 'behind PgBouncer', () => {
  const APP_SECRET = 'a secret of the length that the product asks for';
  let [postgres, pooler, product] = [];
  beforeAll(async () => {
    postgres = await startTlsPostgres();
    pooler = await startPgBouncer(await postgres.createDatabase(), 'session');
  });
  afterAll(async () => {
    for (const started of [product, pooler, postgres]) await started?.stop();
  });

  it('the main job works in session mode, and both a start and doctor refuse transaction mode', async () => {
    const settings = { DATABASE_URL: pooler.url, APP_SECRET };
    product = await startProduct(settings);
    const inbox = localInbox(product);
    const teacher = await Teacher.signUp(product.url, inbox);
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id });
    await handIn((await inbox.waitFor(mia.email)).link, '42');
    await until('it is handed in', async () => (await teacher.get(`/instances/${id}`)).submittedCount === 1);
    await product.kill('SIGTERM');

    await pooler.switchTo('transaction');
    const again = { ...settings, DATA_DIR: product.dataDir, PORT: String(await freePort()) };
    for (const outcome of await Promise.all([run('start', again), run('doctor', again)]))
      expect(outcome).toEqual({ exitCode: 1, output: expect.stringContaining('pool_mode = session') });
  });
});
