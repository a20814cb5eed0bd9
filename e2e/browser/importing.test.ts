import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { create, createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, expectNotice, link } from './support/teacher-steps';

const section = (page: Page, name: string) => page.getByRole('region', { name });

async function paste(page: Page, text: string) {
  await page.getByLabel('Or paste cells or addresses').fill(text);
  await button(page, 'Preview').click();
}

test('a dropped file is previewed, corrected, imported and exported', async ({ teacherPage: page }) => {
  await link(page, 'Import a List').click();
  await expect(page.getByText('Drop a file here')).toBeVisible();
  await checkScreen(page, 'import');

  const text =
    'Nom;Prénom;Courriel;Instrument\nMüller;Éric;eric@example.com;Piano\nBerg;Tom;tom at example;Piano\n<b>Ruiz</b>;Ana;ana@example.com;Flûte';
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'élèves.csv'));
      return dropped;
    },
    [...Buffer.from(text, 'latin1')],
  );
  await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('2 new people, 1 row skipped')).toBeVisible();
  await expect(section(page, 'Skipped')).toContainText('Row 3"tom at example" is not a valid e-mail address');

  const people = section(page, 'People on the list');
  await expect(page.getByLabel('Encoding')).toHaveAccessibleDescription(/This is a guess.*Éric Müller/);
  await page.getByLabel('Encoding').selectOption('Cyrillic (Windows)');
  await expect(people).not.toContainText('Éric Müller');
  await page.getByLabel('Encoding').selectOption('Western (Windows)');
  await expect(people).toContainText('Éric Müller');
  await page.getByLabel('Instrument').selectOption('Groups');
  await expect(page.getByText('2 new groups: Piano, Flûte')).toBeVisible();
  await checkScreen(page, 'import-preview');

  await button(page, 'Import 2 People').dblclick();
  await expectNotice(page, 'Imported 2 people');
  await expect(card(page, 'Ana <b>Ruiz</b>')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Éric Müller,eric@example.com,Piano');
  await link(page, 'Import').click();
  await page.getByLabel('Roster file').setInputFiles(await download.path());
  await expect(page.getByText('0 new people, 2 already in People')).toBeVisible();
  await expect(button(page, 'Import 2 People')).toBeDisabled();
});

test('an updated class list is imported', async ({ teacherPage: page, mailTo, consoleWatch }) => {
  consoleWatch.allow(/status of 409 .*people\/import/);
  const [amara, leo, mia] = students;
  const { groupId, assignmentId } = await createClass(page);
  const otherId = await create(page, '/groups', { name: 'Year 9 Drama' });
  const add = (fullName: string, email: string, ...groupIds: string[]) =>
    create(page, '/people', { fullName, email, groupIds });
  await add('Tom Gray', 'tom@example.org', groupId);
  await add('Kim Cho', 'kim@example.org', otherId);
  await add('Noor Haddad', 'noor@example.org', await create(page, '/groups', { name: 'Chess' }));
  await create(page, '/instances', { assignmentId, groupId: otherId, dueDate: inDays(7) });

  await page.goto('/people/import');
  await paste(
    page,
    [
      'Name,Email,Parent email,Class',
      `${amara.fullName},${amara.email},ngozi@example.org,${groupName}`,
      `Léo Fisher,${leo.email},,${groupName}`,
      `${mia.fullName},${mia.email},,Year 9 Drama`,
      'Kim Cho,kim.cho@example.org,,Year 9 Drama',
      'Min Cho,kim.cho@example.org,,Year 9 Drama',
      `Noor Haddad,n.haddad@example.org,,${groupName}`,
    ].join('\n'),
  );
  await expect(
    page.getByText('1 new person, 4 already in People, 3 changed, 1 moved, 1 gone, 1 to check'),
  ).toBeVisible();
  await expect(section(page, 'New')).toContainText('Min Cho');
  await expect(section(page, 'Changed')).toContainText('Guardian: ngozi@example.org');
  await expect(section(page, 'Moved')).toContainText(`Joins Year 9 DramaLeaves ${groupName}`);
  await expect(section(page, 'Gone')).toContainText('Tom Gray');
  await checkScreen(page, 'import-updated-list');

  await page.getByRole('radio', { name: 'Only add' }).check();
  await expect(section(page, 'Unchanged')).toContainText('not imported: Guardian');
  await page.getByRole('radio', { name: 'Update to match' }).check();
  await page.getByLabel('Who is Noor Haddad?').selectOption('Somebody else: add as new');
  await page.getByRole('checkbox', { name: `Name: ${leo.fullName} → Léo Fisher` }).uncheck();
  await page.getByLabel('open homework').check();
  await expect(page.getByText('Those who join a group are sent its open homework.')).toBeVisible();
  await expect(page.getByText('2 new people, 4 already in People, 2 changed, 1 moved, 1 gone')).toBeVisible();
  await expect(button(page, 'Import 6 People')).toBeEnabled();

  // Somebody who joins from another tab is not taken out unseen.
  await add('Zoe Late', 'zoe@example.org', groupId);
  await button(page, 'Import 6 People').click();
  await expectNotice(page, 'Failed to import people');
  await page.getByRole('checkbox', { name: 'Zoe Late: Leaves' }).uncheck();
  await expect(page.getByText('1 moved, 1 gone')).toBeVisible();
  await button(page, 'Import 6 People').click();
  await expectNotice(page, 'Imported 6 people');

  const { items } = await read(page, '/people');
  const told = items.map(
    (one: { fullName: string; guardianEmail: string | null; groups: { name: string }[] }) =>
      [one.fullName, one.guardianEmail, ...one.groups.map(({ name }) => name)].filter(Boolean).join(', '),
  );
  expect(told.sort()).toEqual([
    `${amara.fullName}, ngozi@example.org, ${groupName}`,
    'Kim Cho, Year 9 Drama',
    `${leo.fullName}, ${groupName}`,
    `${mia.fullName}, Year 9 Drama`,
    'Min Cho, Year 9 Drama',
    'Noor Haddad, Chess',
    `Noor Haddad, ${groupName}`,
    'Tom Gray',
    `Zoe Late, ${groupName}`,
  ]);
  expect((await mailTo(mia.email)).subject).toContain(homework.title);
});
