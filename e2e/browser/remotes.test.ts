import type { Page } from '@playwright/test';
import { createClass, groupName, homework } from './support/classroom';
import { markPage, test } from './support/deploying';
import { expect } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, goTo, heading, link } from './support/teacher-steps';

const failure = 'This part of Chalkpost could not be loaded';
const alert = (page: Page) => page.getByRole('alert');
const follow = (page: Page, entry: string) =>
  link(page.getByRole('navigation', { name: 'Main' }), entry).click();
const openAccount = (page: Page) => chooseFromMenu(page, 'Account menu', 'Account & Billing');

test('a dead remote costs only its own pages and dialogs, and recovers', async ({
  teacherPage: page,
  consoleWatch,
  host,
  deploy,
}) => {
  consoleWatch.allow(new RegExp(host.origin));
  await createClass(page);
  await deploy({ homework: host.upload('1', 'dist/web/homework') });
  // From now on the server preloads the remote's files, and a browser remembers that those have failed.
  await expect.poll(async () => (await page.request.get('/homework')).text()).toContain(host.origin);
  host.state = 'dead';

  await page.goto('/homework');
  const expectSamePage = await markPage(page);
  await expect(alert(page)).toContainText(failure);
  await checkScreen(page, 'dead-remote');

  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await expect(dialog(page, 'Something went wrong')).toContainText(failure);
  await checkScreen(page, 'dead-remote-dialog');

  host.state = 'up';
  await button(page, 'Try Again').click();
  await expect(dialog(page, 'Assign Homework')).toContainText(groupName);
  await page.keyboard.press('Escape');
  await goTo(page, 'Homework');
  await expect(card(page, homework.title)).toBeVisible();
  await expectSamePage();
});

test('a slow remote is given up on, at its start or at a later page, and recovers', async ({
  teacherPage: page,
  consoleWatch,
  host,
  deploy,
}) => {
  consoleWatch.allow(/took too long|Loading chunk|does not answer/);
  await deploy({ 'people-groups': host.upload('1', 'dist/web/people-groups') });
  await page.clock.install();
  await page.goto('/');
  const expectSamePage = await markPage(page);

  for (const entry of ['People', 'Groups']) {
    host.state = 'stalled';
    await Promise.all([page.waitForRequest(`${host.origin}/**`), follow(page, entry)]);
    await expect(page.getByRole('main')).toHaveText('Loading...');
    await goTo(page, 'Homework');
    await follow(page, entry);
    await expect(page.getByRole('main')).toHaveText('Loading...');
    await page.clock.fastForward(10_000);
    await expect(alert(page)).toContainText(failure);

    host.state = 'up';
    await button(page, 'Try Again').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(entry);
  }
  await expectSamePage();
});

test('a release that does not fit the shell, or throws, is contained until it is rolled back', async ({
  teacherPage: page,
  consoleWatch,
  host,
  deploy,
  build,
}) => {
  consoleWatch.allow(
    /needs contract version 999|of shared singleton module react\S* does not satisfy|A bug in this release/,
  );
  const [newerContract, newerReact, throwing] = await Promise.all([
    build('billing', (team) =>
      team.replace('libs/web/shell-contract', /contractVersion = \d+/, 'contractVersion = 999'),
    ),
    build('billing', (team) => team.upgrade('react', '99.0.0')),
    build('billing', (team) =>
      team.replace('apps', /function AccountPage\(.*\{/, '$& throw new Error("A bug in this release");'),
    ),
  ]);
  await deploy({ billing: host.upload('1', newerContract) });
  await page.goto('/account');
  const expectSamePage = await markPage(page);
  await expect(alert(page)).toContainText('It does not fit the version of the page');

  for (const [release, folder, explanation] of [
    ['2', throwing, 'everything else still works'],
    ['3', newerReact, 'It does not fit the version of the page'],
  ] as const) {
    await goTo(page, 'People');
    await deploy({ billing: host.upload(release, folder) });
    await openAccount(page);
    await expect(alert(page)).toContainText(explanation);
  }

  await deploy({});
  await button(page, 'Try Again').click();
  await expect(heading(page, 'Account & Billing')).toBeVisible();
  await expectSamePage();
});

test('a remote that has moved to a new host takes a reload, since the policy of a page is fixed', async ({
  teacherPage: page,
  consoleWatch,
  host,
  deploy,
}) => {
  consoleWatch.allow(/\/remotes\/billing\/|has moved to/);
  await page.route('/remotes/billing/**', (route) => route.abort());
  await openAccount(page);
  await expect(alert(page)).toContainText(failure);

  await deploy({ billing: host.upload('1', 'dist/web/billing') });
  await button(page, 'Try Again').click();
  await expect(alert(page)).toContainText('Trying again reloads the page');
  await button(page, 'Try Again').click();
  await expect(heading(page, 'Account & Billing')).toBeVisible();
});

test("a page of the shell's own whose script fails leaves the others working", async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/Loading chunk|ERR_FAILED/);
  await page.route('/assets/*.js', (route) => route.abort());
  await follow(page, 'Activity');
  await expect(alert(page)).toContainText('This page could not be loaded');
  await goTo(page, 'People');
  await page.unrouteAll();
  await goTo(page, 'Activity');
});

test("Back leads away from a page's dialog whose script fails", async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/Loading chunk|ERR_FAILED/);
  await goTo(page, 'People');
  await page.route('/remotes/people-groups/**', (route) => route.abort());
  await button(page, 'Add Person').first().click();
  await expect(alert(page)).toContainText(failure);

  await page.unrouteAll();
  await page.goBack();
  await button(page, 'Add Person').first().click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toBeVisible();
});

test("a remote's dialog is in the address", async ({ teacherPage: page }) => {
  await createClass(page);
  await goTo(page, 'Groups');
  const opener = button(card(page, groupName), 'Assign Homework');
  const assigning = dialog(page, 'Assign Homework');

  await opener.click();
  await expect(assigning).toContainText(groupName);
  await page.goBack();
  await expect(opener).toBeFocused();
  await page.goForward();
  await page.reload();
  await expect(assigning).toContainText(groupName);
  await button(assigning, 'Close').click();
  await expect(page).toHaveURL('/groups');

  for (const query of [
    'dialog=nobody/assign',
    'dialog=homework/assign&input={',
    'dialog=homework/assign&input=7',
  ]) {
    await page.goto(`/groups?${query}`);
    await expect(opener).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});
