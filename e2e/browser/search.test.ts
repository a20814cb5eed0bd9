import { create, createClass, groupName, homework, inDays } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen, phone } from './support/screen-check';
import { button, dialog, heading } from './support/teacher-steps';

test('Ctrl+K keeps the keys typed while it loads, and leads to each kind of result', async ({
  teacherPage: page,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  const instanceId = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
  const palette = dialog(page, 'Search');
  const options = palette.getByRole('option');
  const search = async (text: string) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(text);
  };

  await page.goto('/homework/create-assignment');
  const title = page.getByRole('textbox').first();
  await title.fill('Half written');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await search('ma');
  release();
  await expect(palette.getByRole('combobox')).toHaveValue('ma');
  await expect(options.filter({ hasText: homework.title })).toHaveCount(3);
  await checkScreen(page, 'search');
  await page.keyboard.press('Escape');
  await expect(title).toBeFocused();
  await expect(title).toHaveValue('Half written');

  await search('OKAFOR ámara\n');
  await expect(heading(page, 'Amara Okafor')).toBeVisible();
  await search('english 9\n');
  await expect(page).toHaveURL(`/groups/${groupId}`);
  await search('dagger');
  // The results for the first letters, which include people in that group, may still be showing.
  await options.filter({ hasText: homework.title }).filter({ hasText: groupName }).click();
  await expect(page).toHaveURL(`/homework/assignment/${assignmentId}?instance=${instanceId}`);

  await page.goto(`/inbox/${instanceId}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(button(page, 'Search')).toBeHidden();
  await search('year 9');
  await options.filter({ hasText: `Send homework to ${groupName}` }).click();
  await expect(page).toHaveURL(`/homework/send?group=${groupId}`);
});

test('a phone’s first screen has the primary button, and Search with its commands', async ({
  teacherPage: page,
}) => {
  await page.setViewportSize(phone);
  await expect(page.getByRole('link', { name: /^Send homework$/i })).toBeInViewport({ ratio: 1 });
  await button(page, 'Search').click();
  await expect(page.getByRole('option', { selected: true })).toHaveText(/^Send homework/i);
  await checkScreen(page, 'commands');
  await page.getByRole('option', { name: 'Import People' }).click();
  await expect(page).toHaveURL('/people/import');
});
