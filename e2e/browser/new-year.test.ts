import { create, createClass, groupName, inDays, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, goTo, heading, link } from './support/teacher-steps';

test('a teacher starts a new year, and still has the old gradebook', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  const leaver = await create(page, '/people', { fullName: 'Tom Reid', email: 'tom.reid@example.org' });
  const yearTen = await create(page, '/groups', { name: 'Year 10 English', memberIds: [leaver] });
  await create(page, '/groups', { name: '7B' });
  const id = await create(page, '/instances', { groupId, assignmentId, dueDate: inDays(7) });
  await goTo(page, 'Groups');
  await handIn(page, (await linksOf(page, id))['Mia Lindqvist'], { answer: 'It is not real.' });
  const [{ personId }] = (await read(page, '/submissions')).items;
  await create(page, `/instances/${id}/recipients/${personId}/review`, { score: 17 });

  await button(page, 'Start a New Year').click();
  const year = dialog(page, 'Start a New Year');
  const summary = year.getByRole('region', { name: 'What will happen' });
  const choose = (name: string, label: string) =>
    year.getByLabel(`What happens to ${name}`).selectOption({ label });
  await choose('7B', 'Rename');
  await choose(groupName, 'Move its students');
  await year.getByLabel(`Then archive ${groupName}`).check();
  await expect(summary).toContainText('will join the 1 student staying in Year 10 English');
  await checkScreen(page, 'new-year');
  await choose('Year 10 English', 'Archive its students, keep the class');
  await expect(summary).not.toContainText('will join');

  consoleWatch.allow(/status of 409 .*\/new-year$/);
  await create(page, '/groups', { name: 'Chess' });
  await button(year, 'Start the New Year').click();
  await expect(year.getByRole('alert')).toContainText('Your classes were changed elsewhere');
  await expect(year).toContainText('Chess');
  await button(year, 'Start the New Year').dblclick();
  await expectNotice(page, '3 classes changed');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Chess', '8B', 'Year 10 English']);
  const { items: members } = await read(page, `/groups/${yearTen}/members`);
  expect(members.map(({ fullName }) => fullName)).toEqual(['Amara Okafor', 'Leo Fischer', 'Mia Lindqvist']);

  await page.goto(`/groups?group=${groupId}`);
  await expect(heading(page, groupName)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Archived' })).toBeVisible();
  await checkScreen(page, 'group-archived');
  await link(page.locator('main header'), 'Gradebook').click();
  await expect(page.getByRole('row', { name: /^Mia Lindqvist/ })).toContainText('Done17');

  await page.goto(`/people/${leaver}`);
  await button(page, 'Restore').click();
  await expectNotice(page, 'Tom Reid has been restored');
  await chooseFromMenu(page, 'Options for Tom Reid', 'Archive');
  await expect(dialog(page, 'Archive Tom Reid')).toBeVisible();
  await checkScreen(page, 'archive-person');
  await button(page, 'Archive').click();
  await expect(button(page, 'Restore')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(link(page, 'Send homework').last()).toHaveAttribute('href', `/homework/send?person=${leaver}`);
});
