import { readFile } from 'node:fs/promises';
import { handIn, uniqueAddress } from '@chalkpost/testing';
import type { Locator, Page } from '@playwright/test';
import { create, createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, dialog, expectNotice, fill, goTo, heading } from './support/teacher-steps';

const [amara, leo] = students;

const list = (place: Page | Locator, name: string) => place.getByRole('list', { name, exact: true });
const events = (page: Page) => list(page, 'Events').getByRole('button');
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function download(page: Page) {
  await openTab(page, 'Export');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download History').click()]);
  return readFile(await file.path(), 'utf8');
}

test('a teacher follows an event to its cause, replays the past and downloads it', async ({
  teacherPage: page,
  mailTo,
}) => {
  await create(page, '/instances', { ...(await createClass(page)), dueDate: inDays(5) });
  await handIn((await mailTo(amara.email)).link, 'It is not real.');
  await goTo(page, 'History');
  await expect(events(page).filter({ hasText: 'handed in' })).toContainText(amara.fullName);
  await expect(list(page, 'Events')).not.toContainText('was mailed to');
  await list(page, 'Events')
    .getByTitle(/\d emails? sent/)
    .first()
    .click();
  await expect(list(page, 'Automatic steps')).toContainText('was mailed to');
  await checkScreen(page, 'history-events');
  await page.getByLabel('Show every event').click();
  await page.reload();
  await expect(events(page).filter({ hasText: 'was mailed to' })).toHaveCount(3);

  await button(page, 'Person: Any').click();
  await page.getByRole('radio', { name: leo.fullName }).check();
  await button(page, 'Apply').click();
  await page.getByLabel('Type').selectOption('EmailSent');
  await expect(events(page)).toHaveCount(1);
  await events(page).click();
  const event = dialog(page, 'Event');
  await expect(event).toContainText(`"address": "${leo.email}"`);
  await checkScreen(page, 'history-event');
  await list(event, 'Caused by').getByRole('button').click();
  await expect(event).toContainText('"type": "RecipientsFixed"');

  await button(page, 'Replay This Moment').click();
  const instance = list(page, 'Sent and Scheduled').getByRole('button');
  await expect(instance).toContainText('0 of 3 handed in');
  await instance.click();
  await list(page, 'Groups').getByRole('button').click();
  await expect(list(page, `Members of ${groupName}`).getByRole('listitem')).toHaveCount(3);
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await expect(list(page, `Recipients of ${homework.title}`)).toContainText('Handed in');
  await list(page, `Recipients of ${homework.title}`).getByRole('button').click();
  await expect(page.getByRole('definition')).toHaveText('It is not real.');
  await checkScreen(page, 'history-replay');
  await page.getByRole('slider', { name: 'Time' }).press('Home');
  await expect(page.getByText('There were no people, groups or homework')).toBeVisible();
  expect(await download(page)).toContain('It is not real.');
});

test('an auditor reads, replays and exports, until the link is revoked', async ({
  teacherPage: page,
  browser,
  consoleWatch,
}) => {
  await createClass(page);
  await page.goto('/history?tab=auditors');
  await button(page, 'New Link').click();
  await fill(page, { Name: 'County inspector' });
  await button(page, 'Create Link').click();
  const url = await dialog(page, 'Auditor Link').getByRole('textbox').inputValue();
  await button(page, 'Copy Link').click();
  await expectNotice(page, 'Copied.');
  await checkScreen(page, 'history-auditor-link');
  await button(page, 'Done').click();

  const context = await browser.newContext();
  consoleWatch.watch(context);
  const told: string[] = [];
  context.on('request', (request) =>
    told.push(request.url().replace(/#.*/, ''), request.headers().referer ?? ''),
  );
  const auditor = await context.newPage();
  await auditor.goto(url);
  await expect(heading(auditor, 'History of Hannah Whitfield')).toBeVisible();
  await expect(auditor.getByText('Read-only access for County inspector until')).toBeVisible();
  await events(auditor).filter({ hasText: leo.fullName }).last().click();
  await auditor.reload();
  await expect(dialog(auditor, 'Event')).toContainText(leo.email);
  await button(auditor, 'Close').click();
  await openTab(auditor, 'Replay');
  await expect(list(auditor, 'People').getByRole('listitem')).toHaveCount(3);
  expect(await download(auditor)).toContain(amara.fullName);
  await expect(auditor.getByLabel('Command')).toHaveValue(/^chalkpost verify FILE --key [0-9a-f]{64}$/);
  await checkScreen(auditor, 'audit-export');
  expect(told.join()).not.toContain(new URL(url).hash.slice(1));

  await expect(list(page, 'Auditor links')).toContainText('Last exported');
  await checkScreen(page, 'history-auditors');
  await button(page, 'Revoke County inspector').click();
  await button(dialog(page, 'Revoke Link'), 'Revoke').click();
  await expect(list(page, 'Auditor links')).toContainText('Revoked');

  consoleWatch.allow(/status of 401 .*\/api\/v1\/history/);
  await button(auditor, 'Download History').click();
  await expect(auditor.getByRole('alert')).toContainText('This link has been revoked');
  await checkScreen(auditor, 'audit-revoked');
  await context.close();
});

test('a teacher who audits another never sees the two histories mixed', async ({
  teacherPage: page,
  teacher,
  enrol,
}) => {
  await createClass(page);
  await create(page, '/auditor-links', { name: 'Head of department' });
  const { items: links } = await read(page, '/auditor-links');
  await page.goto('about:blank');
  await page.context().clearCookies();
  await enrol({ ...teacher, name: 'Omar Haddad', email: uniqueAddress('omar') });
  await create(page, '/groups', { name: 'Omar’s choir' });

  await page.goto(links[0].url);
  await expect(list(page, 'Events')).toContainText(amara.fullName);
  await expect(page.locator('body')).not.toContainText('Omar');
  const audited = await download(page);
  expect(audited).toContain(amara.fullName);
  expect(audited).not.toContain('Omar');

  await page.goto('/history');
  await expect(list(page, 'Events')).toContainText('Omar’s choir');
  const own = await download(page);
  expect(own).toContain('Omar’s choir');
  expect(own).not.toContain(amara.fullName);
});
