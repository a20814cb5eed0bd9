import { readFileSync, statSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { create, createClass, inDays, read } from './support/classroom';
import { test } from './support/deploying';
import { measureFirstLoad } from './support/first-load';
import { expect } from './support/fixtures';

const screens = [
  '/',
  '/inbox',
  '/sent',
  '/people',
  '/groups',
  '/people?view=table',
  '/groups?view=table',
  '/homework',
  '/homework/send',
  '/submissions',
  '/insights',
  '/history',
  '/account',
];
const budget = 250_000;

test('any first screen needs at most 250 kB of script and 3 round trips', async ({ teacherPage: page }) => {
  const { groupId, assignmentId } = await createClass(page);
  await create(page, '/instances', { assignmentId, groupIds: [groupId], dueDate: inDays(7) });
  const assets = new Set<string>();

  await create(page, '/auditor-links', { name: 'County inspector' });
  const { items: links } = await read(page, '/auditor-links');

  const [{ personId }] = (await read(page, `/groups/${groupId}/members`)).items;
  const pages = [`/people/${personId}`, `/groups/${groupId}`];

  for (const path of [...screens, ...pages, `/audit${new URL(links[0].url).hash}`]) {
    const { rounds, scripts } = await measureFirstLoad(page, path);
    const sizes = await Promise.all(scripts.map(async (url) => (await download(url, 'gzip')).size));
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(
      `${path.replace(/#.*/, '')}: ${Math.round(bytes / 1000)} kB in ${scripts.length} scripts, ${rounds.length} round trips`,
    );

    expect.soft(bytes, `gzip bytes of script for ${path}`).toBeLessThanOrEqual(budget);
    expect.soft(rounds[1], `${path} names all its scripts`).toEqual(expect.arrayContaining(scripts));
    for (const url of rounds.flat()) {
      if (/\.(js|css)$/.test(url)) assets.add(url);
      else if (!url.includes('/api/'))
        expect((await download(url, 'gzip')).headers['cache-control'], url).toMatch(/^no-(cache|store)$/);
    }
  }

  for (const url of assets) {
    expect(url).toMatch(/\.[0-9a-f]{16}\.(js|css)$/);
    for (const encoding of ['gzip', 'br']) {
      expect((await download(url, encoding)).headers, url).toMatchObject({
        'content-encoding': encoding,
        'cache-control': 'public, max-age=31536000, immutable',
        vary: expect.stringMatching(/accept-encoding/i),
      });
    }
  }
});

test('so does every other route that an app declares, by its manifest', async ({ teacherPage: page }) => {
  const apps = ['shell', ...(await (await page.request.get('/remotes.json')).json()).map(({ name }) => name)];
  const routes = apps.flatMap(
    (app) =>
      JSON.parse(readFileSync(`dist/web/${app}/mf-manifest.json`, 'utf8')).metaData.chalkpost.declaration
        .routes,
  );
  expect(routes).toContain('/homework/edit-assignment/:assignmentId');

  for (const route of routes) {
    const html = await (await page.request.get(route)).text();
    const files = [...new Set(html.match(/(?<=")\/[\w/.-]+\.js(?=")/g))];
    const sizes = files.map(
      (url) =>
        statSync(`dist/web/${url.startsWith('/remotes/') ? url.slice('/remotes/'.length) : `shell${url}`}.gz`)
          .size,
    );
    expect
      .soft(
        sizes.reduce((sum, size) => sum + size),
        `gzip bytes of script for ${route}`,
      )
      .toBeLessThanOrEqual(budget);
  }
});

test('a remote on another host takes no more round trips', async ({ teacherPage: page, host, deploy }) => {
  await deploy({ 'people-groups': host.upload('1', 'dist/web/people-groups') });
  await expect.poll(async () => (await page.request.get('/people')).text()).toContain(host.origin);

  const { rounds, scripts } = await measureFirstLoad(page, '/people');
  expect(scripts.join()).toContain(host.origin);
  expect(rounds[1]).toEqual(expect.arrayContaining(scripts));
});

/** As it crosses the network, with nothing unpacked. */
async function download(url: string, encoding: string) {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(url, { headers: { 'accept-encoding': encoding } }, resolve).on('error', reject),
  );
  return { headers: response.headers, size: (await buffer(response)).length };
}
