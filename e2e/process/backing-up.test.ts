import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  builtCommand,
  copyEmptyDatabase,
  Launched,
  scratchFolders,
  startProduct,
  Teacher,
  until,
} from '@chalkpost/testing';
import { localInbox } from './local-inbox';

const newFolder = scratchFolders();

describe('the commands for backups', () => {
  let [product, teacher, here] = [];
  const run = async (words, DATA_DIR = product.dataDir) => {
    const launched = new Launched([...builtCommand, ...words], { DATA_DIR }, here);
    return [await launched.exitCode(), launched.output];
  };
  const saying = expect.stringContaining;

  beforeAll(async () => {
    [product, here] = [await startProduct(), await newFolder()];
    teacher = await Teacher.signUp(product.url, localInbox(product));
    await teacher.addClass(3);
  });
  afterAll(() => product.stop());

  it('back up the running product into the caller’s folder, and overwrite neither it nor another file', async () => {
    expect(await run(['backup', 'my school.backup'])).toEqual([0, saying('The secret is not in the backup')]);
    expect(await run(['verify', 'my school.backup'])).toEqual([0, saying('holds: 7 events and 0 files')]);
    expect(await run(['restore', 'my school.backup'])).toEqual([1, saying('is in use by another Chalkpost')]);
    await writeFile(join(here, 'notes'), 'Mine');
    expect(await run(['backup', 'notes'])).toEqual([1, saying('is not a backup')]);
    expect(await readFile(join(here, 'notes'), 'utf8')).toBe('Mine');
    expect(await readdir(here)).toEqual(['my school.backup', 'notes']);
  });

  it('back up the stopped product, and restore it beside its secret file', async () => {
    await teacher.addPerson('Noor');
    await product.kill('SIGTERM');
    expect(await run(['backup', 'my school.backup'])).toEqual([0, saying('Backed up 8 events')]);

    const DATA_DIR = await newFolder();
    await copyEmptyDatabase(DATA_DIR);
    await copyFile(join(product.dataDir, 'secret'), join(DATA_DIR, 'secret'));
    expect(await run(['restore', 'my school.backup'], DATA_DIR)).toEqual([0, saying('Restored 8 events')]);
    await product.restart({ DATA_DIR });
    await until('the people are back', async () => (await teacher.list('/people')).length === 4);
    expect(product.output()).toContain('Run "chalkpost held-mail"');
    expect(await run(['held-mail', 'release'], DATA_DIR)).toEqual([0, saying('It is released')]);
  });
});
