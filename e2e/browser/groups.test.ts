import type { Page } from '@playwright/test';
import { create, createClass, groupName, homework, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, expectNotice, fill, goTo } from './support/teacher-steps';

const [amara, leo] = students;

async function startAddingMember(page: Page) {
  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Members').click();
  await button(page, 'Add Member').click();
  return dialog(page, `Add Member to ${groupName}`);
}

test('a group is created, renamed and deleted', async ({ teacherPage: page }) => {
  await goTo(page, 'Groups');
  await checkScreen(page, 'groups-empty');
  await button(page, 'Create First Group').click();
  const creating = dialog(page, 'Create New Group');
  await fill(creating, { 'Group Name': '   ' });
  await expect(button(creating, 'Create Group')).toBeDisabled();
  await fill(creating, { 'Group Name': 'Chess', Description: 'Fridays at lunch' });
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expectNotice(page, 'Group created successfully');

  await chooseFromMenu(page, 'Options for Chess', 'Change Name / Edit');
  await fill(dialog(page, 'Edit Group'), { 'Group Name': 'Chess Club', Description: '' });
  await checkScreen(page, 'edit-group');
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Group updated successfully');
  await expect(card(page, 'Chess Club')).not.toContainText('Fridays');

  await chooseFromMenu(page, 'Options for Chess Club', 'Delete');
  await expect(dialog(page, 'Delete Group')).toContainText('Are you sure you want to delete "Chess Club"?');
  await button(page, 'Delete').click();
  await expect(page.getByText('No groups yet')).toBeVisible();
});

test('a known address is asked about, and a member is removed', async ({ teacherPage: page }) => {
  await createClass(page);
  const adding = await startAddingMember(page);

  await fill(adding, { 'Full Name': amara.fullName, Email: amara.email });
  await button(adding, 'Add Member').click();
  await expect(adding).toContainText(`${amara.fullName} is already a member of ${groupName}`);

  await fill(adding, { 'Full Name': 'Chidi Okafor' });
  await button(adding, 'Add Member').click();
  await expect(adding).toContainText(`This address is already used by ${amara.fullName}`);
  await checkScreen(page, 'add-member-shared-address');
  await button(adding, 'Add as a New Person').click();
  await expectNotice(page, `Chidi Okafor has been added to ${groupName}`);

  const members = dialog(page, `${groupName} Members`);
  await expect(members).toContainText('4 members');
  await checkScreen(page, 'members');
  await button(members, `Remove ${leo.fullName}`).click();
  await button(dialog(page, 'Remove Member'), 'Remove').click();
  await expectNotice(page, `${leo.fullName} has been removed from the group`);
  await expect(members).toContainText('3 members');
  await expect(members).not.toContainText(leo.fullName);
});

test("an existing person joins and gets the group's open homework", async ({ teacherPage: page, mailTo }) => {
  const noor = { fullName: 'Noor Haddad', email: 'noor.haddad@example.org' };
  await create(page, '/instances', { ...(await createClass(page)), dueDate: inDays(7) });
  await create(page, '/people', noor);
  const adding = await startAddingMember(page);

  await adding.getByRole('radio', { name: 'Add Existing Person' }).check();
  await button(adding, 'Add Member').click();
  await expect(adding.getByRole('alert')).toHaveText('Please select a person to add');
  await expect(adding.getByRole('group', { name: 'Person' }).getByRole('radio')).toHaveCount(1);

  await adding.getByRole('radio', { name: noor.fullName }).check();
  await adding.getByLabel("Also send them the group's open homework").check();
  await checkScreen(page, 'add-member-existing');
  await button(adding, 'Add Member').click();
  expect((await mailTo(noor.email)).subject).toContain(homework.title);
});
