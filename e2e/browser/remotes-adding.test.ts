import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { buildBareHost } from './support/bare-host';
import { test } from './support/deploying';
import { measureFirstLoad } from './support/first-load';
import { expect } from './support/fixtures';
import { writeLibraryRemote } from './support/library-remote';
import { button, dialog, goTo, heading, link } from './support/teacher-steps';
import { TeamCheckout } from './support/team-checkout';

const sidebar = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const teams = new Map<string, TeamCheckout>();
let first: string;
let second: string;

test.beforeAll(async () => {
  [first = '', second = ''] = await Promise.all(
    ['Matilda', 'Momo'].map((book) => {
      const team = new TeamCheckout('library');
      teams.set(book, team);
      writeLibraryRemote(team, book);
      return team.build();
    }),
  );
});

test.afterAll(() => teams.forEach((team) => team.remove()));

test('a fourth remote is released from another origin by one line, and is rolled back', async ({
  teacherPage: page,
  host,
  deploy,
}) => {
  const release = host.upload('1', first);
  await deploy({ library: release });
  await page.goto('/library');
  await expect(page.getByText('Matilda')).toBeVisible();
  await expect(sidebar(page)).toContainText('GroupsLibraryGradebook');
  await button(page, 'Lend').click();
  await button(dialog(page, 'Lend a Book'), 'Close').click();

  await goTo(page, 'Dashboard');
  await expect(page.getByText('Matilda')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Total Groups' })).toContainText('0');

  await expect.poll(async () => (await page.request.get('/library')).text()).toContain(host.origin);
  const { rounds, scripts } = await measureFirstLoad(page, '/library');
  expect(rounds[1]).toEqual(expect.arrayContaining(scripts));

  for (const [entry, book] of [
    [host.upload('2', second), 'Momo'],
    [release, 'Matilda'],
  ] as const) {
    await deploy({ library: entry });
    await page.goto('/');
    await goTo(page, 'Library');
    await expect(page.getByText(book)).toBeVisible();
  }

  await deploy({});
  const response = await page.reload();
  expect(response?.headers()['content-security-policy']).not.toContain(host.origin);
  await expect(heading(page, '404')).toBeVisible();
  await expect(link(sidebar(page), 'Library')).toHaveCount(0);
});

test('a bad entry costs only its own remote', async ({ teacherPage: page, consoleWatch, host, deploy }) => {
  consoleWatch.allow(/remote "(gone|misnamed|greedy|garbled)"|\/static\/none\//);
  const declaring = (name: string, declared: object) => {
    const folder = `${first}-${name}`;
    cpSync(first, folder, { recursive: true });
    const manifest = JSON.parse(readFileSync(`${first}/mf-manifest.json`, 'utf8'));
    Object.assign(manifest.metaData.chalkpost.declaration, { name, dialogs: [], ...declared });
    writeFileSync(`${folder}/mf-manifest.json`, JSON.stringify(manifest));
    return host.upload(name, folder);
  };
  await deploy({
    typo: 'htps://static.school.example/mf-manifest.json',
    gone: `${host.origin}/static/none/mf-manifest.json`,
    misnamed: host.upload('2', second),
    greedy: declaring('greedy', { routes: ['/homework/shelf'] }),
    garbled: declaring('garbled', { routes: ['/garbled'], navigation: [{ label: {} }] }),
    library: host.upload('1', first),
  });

  await page.goto('/garbled');
  await expect(page.getByRole('alert')).toContainText('This address may belong to it');
  await expect(link(sidebar(page), 'Library')).toHaveCount(1);
  await goTo(page, 'Homework');
  await goTo(page, 'Library');
  await expect(page.getByText('Matilda')).toBeVisible();
});

test('a route whose path the build cannot see is refused, and not left out', async ({ build }) => {
  const building = build('library', (team) => {
    writeLibraryRemote(team, 'Matilda');
    team.replace('apps', /const path = .*/, "import { path } from './paths';");
    team.write('apps/library-mfe/src/paths.ts', "export const path = '/library';");
  });
  await expect(building).rejects.toThrow('needs a whole path');
});

test('a page with only the standard runtime loads a remote, and one with React too shows it', async ({
  page,
  host,
}) => {
  const runtime = `import { createInstance } from '@module-federation/enhanced/runtime';`;
  const folders = await Promise.all([
    buildBareHost(`${runtime}
      const remotes = [{ name: 'homework', entry: '${host.upload('homework', 'dist/web/homework')}' }];
      createInstance({ name: 'bare', remotes }).loadRemote('homework/remote').then((module) => {
        document.querySelector('main').textContent = module.default.parts.routes.map(({ path }) => path);
      });`),
    buildBareHost(`${runtime}
      import * as React from 'react';
      import * as Router from 'react-router';
      import * as Query from '@tanstack/react-query';
      import { createRoot } from 'react-dom/client';

      const share = (lib, { version }) => ({ version, lib: () => lib, shareConfig: { singleton: true } });
      const shared = {
        react: share(React, React),
        'react-router': share(Router, require('react-router/package.json')),
        '@tanstack/react-query': share(Query, require('@tanstack/react-query/package.json')),
      };
      const remotes = [{ name: 'library', entry: '${host.upload('1', first)}' }];
      createInstance({ name: 'bare', remotes, shared }).loadRemote('library/remote').then((module) => {
        const h = React.createElement;
        const routes = h(module.default.Routes, { shell: { session: { fullName: 'a guest' } } });
        const routed = h(Router.MemoryRouter, { initialEntries: ['/library'] }, routes);
        createRoot(document.querySelector('main')).render(h(Query.QueryClientProvider, { client: new Query.QueryClient() }, routed));
      });`),
  ]);
  const [loading = '', showing = ''] = folders.map((folder, at) =>
    host.upload(`host-${at}`, folder).replace('mf-manifest.json', 'index.html'),
  );

  await page.goto(loading);
  await expect(page.getByRole('main')).toContainText('/homework/create-assignment');
  await page.goto(showing);
  await expect(page.getByRole('main')).toContainText('LibraryFor a guestMatilda');
  await expect(heading(page, 'Library').locator('../..')).toHaveCSS('display', 'flex');
  for (const folder of folders) rmSync(folder, { recursive: true });
});
