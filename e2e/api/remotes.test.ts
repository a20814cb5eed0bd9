import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { scratchFolders, until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

const newFolder = scratchFolders();
const built = JSON.parse(readFileSync('dist/web/billing/mf-manifest.json', 'utf8'));

function manifestOf(declared) {
  const manifest = structuredClone(built);
  Object.assign(
    manifest.metaData.chalkpost.declaration,
    { routes: [`/${declared.name}`], dialogs: [] },
    declared,
  );
  return manifest;
}

const manifests = {
  library: manifestOf({ name: 'library' }),
  greedy: manifestOf({ name: 'greedy', routes: ['/people/more'] }),
  future: manifestOf({ name: 'future', contractVersion: 99 }),
  garbled: manifestOf({ name: 'garbled', navigation: [{ place: 'sidebar', to: '//elsewhere.example' }] }),
  closed: manifestOf({ name: 'closed' }),
  shadow: manifestOf({ name: 'shadow', dialogs: ['billing/upgrade'] }),
  partial: manifestOf({ name: 'partial' }),
  untyped: manifestOf({ name: 'untyped' }),
  old: { container: 'chalkpost_old', files: [], pages: {} },
};
const host = createServer(({ url }, response) => {
  const name = url.split('/')[1];
  if (name !== 'closed') response.setHeader('access-control-allow-origin', '*');
  const isAsset = url.includes('/assets/');
  if (isAsset && name !== 'untyped')
    response.setHeader('content-type', url.endsWith('.css') ? 'text/css' : 'text/javascript');
  response
    .writeHead(manifests[name] && !(isAsset && name === 'partial') ? 200 : 404)
    .end(JSON.stringify(manifests[name]));
});
const entryOf = (name) => `http://127.0.0.1:${host.address().port}/${name}/mf-manifest.json`;

beforeAll(() => once(host.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => host.close().closeAllConnections());

async function doctor(text) {
  const folder = await newFolder();
  writeFileSync(join(folder, 'remotes.json'), text);
  const env = { DATA_DIR: join(folder, 'data'), REMOTES_FILE: join(folder, 'remotes.json') };
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve('dist/cli/main.js'), 'doctor'],
      { env, cwd: folder },
      (error, output) =>
        done({ passed: !error, lines: output.split('\n').filter((line) => /^\S+ +Remote/.test(line)) }),
    ),
  );
}

describe('doctor', () => {
  it('names each bad entry, and why', async () => {
    const hosted = [...Object.keys(manifests), 'gone'].map((name) => [name, entryOf(name)]);
    const file = {
      typo: 'htps://x/mf-manifest.json',
      script: '/entry.js',
      'My Team': '/a.json',
      ...Object.fromEntries(hosted),
      homework: entryOf('library'),
    };
    expect(await doctor(JSON.stringify(file))).toEqual({
      passed: false,
      lines: [
        'FAIL  Remote "typo": it must be an http(s) URL, or a path on this server',
        'FAIL  Remote "script": it must name a manifest, such as mf-manifest.json',
        'FAIL  Remote "My Team": its name must be lower-case letters, digits and hyphens',
        'FAIL  Remote "homework": this is the manifest of "library"',
        `ok    Remote "library": ${entryOf('library')}`,
        'FAIL  Remote "greedy": its route /people/more belongs to "people-groups"',
        expect.stringContaining('FAIL  Remote "future": it needs contract version 99'),
        'FAIL  Remote "garbled": its manifest has no valid declaration.navigation.0.to',
        expect.stringMatching(/^FAIL {2}Remote "closed": .* does not send Access-Control-Allow-Origin/),
        'FAIL  Remote "shadow": the name of its dialog "billing/upgrade" does not start with "shadow/"',
        expect.stringMatching(/^FAIL {2}Remote "partial": .*\/assets\/entry\..* answers 404/),
        expect.stringMatching(/^FAIL {2}Remote "untyped": .*\.js is sent as no type/),
        expect.stringMatching(/^FAIL {2}Remote "old": .* Build it again/),
        `FAIL  Remote "gone": ${entryOf('gone')} answers 404`,
      ],
    });
  });

  it('reads a file that Notepad has saved', async () => {
    const { passed, lines } = await doctor(`\uFEFF{\r\n  "library": "${entryOf('library')}"\r\n}\r\n`);
    expect([passed, lines.length]).toEqual([true, 1]);
  });

  it('says when the file as a whole cannot be used', async () => {
    expect((await doctor('[]')).lines).toEqual([expect.stringContaining('it must be a JSON object')]);
  });
});

describeEmbedded('the list of remotes', (chalkpost) => {
  let file;
  const deploy = (entries) => writeFileSync(file, JSON.stringify(entries));
  const listed = async (name) =>
    (await (await fetch(`${chalkpost.url}/remotes.json`)).json()).find((listing) => listing.name === name);

  it('starts with a bad entry, and serves the others', async () => {
    file = join(await newFolder(), 'remotes.json');
    deploy({ typo: 7, library: entryOf('library') });
    await chalkpost.restart({ REMOTES_FILE: file });

    await until('the manifest is read', async () => !(await listed('library')).isStale);
    expect((await listed('library')).declaration.routes).toEqual(['/library']);
    expect(await listed('typo')).toBeUndefined();
    expect(await listed('homework')).toMatchObject({
      entry: '/remotes/homework/mf-manifest.json',
      isStale: false,
    });
  });

  it('leaves a remote where it was when its line, or the whole file, is broken', async () => {
    deploy({ library: 'no address' });
    expect((await listed('library')).entry).toBe(entryOf('library'));
    writeFileSync(file, '{ "library": ');
    expect((await listed('library')).entry).toBe(entryOf('library'));
  });

  it('keeps what a remote last declared while its manifest cannot be read', async () => {
    deploy({ library: entryOf('gone'), homework: entryOf('gone') });
    for (const name of ['library', 'homework'])
      expect(await listed(name)).toMatchObject({ isStale: true, declaration: { name } });
  });
});
