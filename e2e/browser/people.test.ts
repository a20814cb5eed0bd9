import { create, createClass, groupName, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  link,
} from './support/teacher-steps';

const [amara, leo] = students;

test('a person is added from the dashboard, corrected and deleted', async ({ teacherPage: page }) => {
  await link(page, 'Add People').click();
  const adding = dialog(page, 'Add Person');
  await fill(adding, { Email: 'not an address' });
  await button(adding, 'Add Person').click();
  await expect(adding.getByRole('alert')).toHaveText([
    'Full name is required',
    'Please enter a valid email address',
  ]);
  await checkScreen(page, 'add-person-refused');

  await fill(adding, { 'Full Name': '<b>Zoë</b> Adler', Email: 'zoe@example.org', Notes: 'Sits in front' });
  await button(adding, 'Add Person').dblclick();
  await expectNotice(page, 'Member added successfully');
  await expect(page.getByRole('article')).toHaveCount(1);

  await chooseFromMenu(page, 'Options for <b>Zoë</b> Adler', 'Edit Name');
  const editing = dialog(page, 'Edit Student');
  await expect(editing.getByLabel('Notes')).toHaveValue('Sits in front');
  await fill(editing, { 'Full Name': 'Zoë Adler' });
  await button(editing, 'Save Changes').click();
  await expectNotice(page, 'Zoë Adler has been updated');
  await expect(button(page, 'Options for Zoë Adler')).toBeFocused();

  await chooseFromMenu(page, 'Options for Zoë Adler', 'Delete');
  await checkScreen(page, 'delete-person');
  await button(dialog(page, 'Delete Student'), 'Delete').click();
  await expectNotice(page, 'Zoë Adler has been deleted');
  await expect(page.getByText('No people yet')).toBeVisible();
  await checkScreen(page, 'people-empty');
});

test('a long list pages, and a search finds people beyond the first page', async ({ teacherPage: page }) => {
  await createClass(page);
  for (let number = 10; number < 37; number++) {
    await create(page, '/people', { fullName: `Aaron ${number}`, email: `aaron${number}@example.org` });
  }
  await goTo(page, 'People');
  await expect(page.getByRole('article')).toHaveCount(24);

  const search = page.getByRole('searchbox', { name: 'Search students by name or email' });
  await search.fill('FISCHER');
  await expect(page.getByText('1 of 30 students found')).toBeVisible();
  await expect(card(page, leo.fullName)).toContainText('1 group');
  await search.fill('nobody');
  await expect(page.getByText('No persons found')).toBeVisible();

  await search.clear();
  await button(page, 'Show more').click();
  await expect(page.getByRole('article')).toHaveCount(30);
});

test('the same name and address is refused a second time', async ({ teacherPage: page, consoleWatch }) => {
  consoleWatch.allow(/status of 409 .*\/people$/);
  await createClass(page);
  await page.goto('/people?new');
  const adding = dialog(page, 'Add Person');
  await fill(adding, { 'Full Name': amara.fullName, Email: amara.email });
  await button(adding, groupName).click();
  await button(adding, 'Add Person').click();
  await expect(adding.getByRole('alert')).toContainText('already');
});
