import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { handIn, openPage, scratchFolders, startProductFromNothing, Teacher } from '@chalkpost/testing';
import { localInbox } from '../process/local-inbox';

const TEN_MINUTES = 600_000;
const newFolder = scratchFolders();
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: 'pipe' });

async function installedFrom(source) {
  const folder = await newFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  return [['npx', '--no', 'chalkpost'], folder];
}

/**
 * Packing writes to `dist`, so it comes first: `.ci/run` starts other tests while the others still run.
 * The last two take what is committed, and not what is in the working tree.
 */
const ways = {
  'from npm pack': async () => {
    const folder = await newFolder();
    run('.', 'npm', 'pack', '--pack-destination', folder);
    return installedFrom(join(folder, readdirSync(folder)[0]));
  },
  'from a git URL': () => installedFrom(`git+${pathToFileURL(process.cwd())}`),
  'by npm start in a fresh clone': async () => {
    const folder = await newFolder();
    run('.', 'git', 'clone', '.', folder);
    return [['npm'], folder];
  },
};

it.each(Object.keys(ways))(
  'does the job when installed %s',
  async (way) => {
    const product = await startProductFromNothing({}, ...(await ways[way]()));
    try {
      await expectPagesAreServed(product.url);
      const inbox = localInbox(product);
      const teacher = await Teacher.signUp(product.url, inbox);
      const { groupId, students } = await teacher.addClass(3);
      const id = await teacher.send({ groupId });
      const [{ link }] = await Promise.all(students.map(({ email }) => inbox.waitFor(email)));
      await handIn(link, 'Three quarters');
      await product.kill('SIGKILL');
      await product.restart();
      expect(await teacher.get(`/instances/${id}`)).toMatchObject({ submittedCount: 1, recipientCount: 3 });
      expect(await teacher.list('/submissions')).toMatchObject([{ answer: 'Three quarters' }]);
    } finally {
      await product.stop();
    }
  },
  TEN_MINUTES,
);

async function expectPagesAreServed(url) {
  const pages = await Promise.all(['/', '/api/docs'].map((path) => openPage(url + path)));
  const files = pages.flatMap(({ text }) => text.match(/(?<=")\/[\w/.-]+\.(js|css)(?=")/g));
  const listings = (await openPage(`${url}/remotes.json`)).body;
  expect(listings.map(({ name }) => name)).toEqual(['billing', 'homework', 'people-groups']);
  for (const { entry } of listings) {
    const own = (await openPage(url + entry)).body.metaData.chalkpost.files;
    files.push(...[own.entry, ...own.always].map((file) => entry.replace('mf-manifest.json', file)));
  }
  for (const file of files) expect([file, (await openPage(url + file)).status]).toEqual([file, 200]);
}
