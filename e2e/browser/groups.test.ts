import { create, createClass, groupName, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  heading,
  link,
} from './support/teacher-steps';

const [amara, leo] = students;

test('a group is created, gains and loses members, and is renamed and deleted', async ({
  teacherPage: page,
  mailTo,
}) => {
  await goTo(page, 'Groups');
  await checkScreen(page, 'groups-empty');
  const { groupId, assignmentId } = await createClass(page);
  await create(page, '/instances', { groupId, assignmentId, dueDate: inDays(7) });

  await button(page, 'Create Group').click();
  const creating = dialog(page, 'Create New Group');
  await fill(creating, { 'Group Name': 'Chess' });
  await button(creating, leo.fullName).click();
  await checkScreen(page, 'create-group');
  await creating.getByLabel('Group Name').press('Enter');
  await expectNotice(page, 'Group created successfully with 1 member');

  await button(card(page, 'Chess'), 'Members').click();
  const members = dialog(page, 'Chess Members');
  await button(members, 'Add Member').click();
  const adding = dialog(page, 'Add Member to Chess');
  await fill(adding, { 'Full Name': 'Chidi Okafor', Email: amara.email });
  await button(adding, 'Add Member').click();
  await expect(adding).toContainText(`This address is already used by ${amara.fullName}`);
  await checkScreen(page, 'add-member');
  await adding.getByRole('radio', { name: 'Add Existing Person' }).check();
  await adding.getByRole('radio', { name: amara.fullName }).check();
  await checkScreen(page, 'add-member-existing');
  await button(adding, 'Add Member').click();
  await expectNotice(page, `${amara.fullName} has been added to Chess`);

  const chess = new URL(page.url()).searchParams.get('members');
  const noor = { fullName: 'Noor Haddad', email: 'noor.haddad@example.org' };
  await create(page, '/people', { ...noor, groupIds: [chess] });
  await expect(members).toContainText('3 members');
  await checkScreen(page, 'members');
  await button(members, `Move ${noor.fullName}`).click();
  const moving = dialog(page, 'Move to Another Group');
  await moving.getByRole('radio', { name: groupName }).check();
  await moving.getByLabel("Also send them the group's open homework").check();
  await checkScreen(page, 'move-member');
  await button(moving, 'Move').dblclick();
  await expectNotice(page, `${noor.fullName} has been moved to ${groupName}`);
  expect((await mailTo(noor.email)).subject).toContain('Macbeth');

  await button(members, `Remove ${leo.fullName}`).click();
  await expect(dialog(page, 'Remove Member')).toBeVisible();
  await checkScreen(page, 'remove-member');
  await button(dialog(page, 'Remove Member'), 'Remove').click();
  await expect(members).toContainText('1 member');
  await button(members, 'Close').click();

  await chooseFromMenu(page, 'Options for Chess', 'Change Name / Edit');
  await fill(dialog(page, 'Edit Group'), { 'Group Name': 'Chess Club' });
  await checkScreen(page, 'edit-group');
  await button(page, 'Save Changes').click();

  await chooseFromMenu(page, 'Options for Chess Club', 'Delete');
  await expect(dialog(page, 'Delete Group')).toBeVisible();
  await checkScreen(page, 'delete-group');
  await button(page, 'Delete').click();
  await expect(page.getByRole('article')).toHaveText([new RegExp(groupName)]);
});

test("a group's profile holds the parts of other apps, and follows changes", async ({
  teacherPage: page,
}) => {
  const memberIds = [await create(page, '/people', amara)];
  const groupId = await create(page, '/groups', { name: markup, description: markup, memberIds });
  await goTo(page, 'Groups');
  await link(card(page, markup), 'View Profile').click();
  const profile = page.getByRole('main');
  const assignments = profile.getByRole('region', { name: 'Assignments' });
  const active = profile.getByRole('group', { name: 'Active Assignments' });
  await expect(assignments).toContainText('No homework yet');

  for (let number = 1; number <= 11; number++) {
    const quick = { title: `Puzzle ${number}`, instructions: 'Mate in two.' };
    await create(page, '/instances', { quick, groupId, dueDate: inDays(7) });
  }
  await expect(active).toHaveText(/s11$/);
  await expect(assignments.getByRole('listitem')).toHaveCount(10);
  await expect(profile.getByRole('region', { name: 'Recent Activity' }).getByRole('listitem')).toHaveCount(
    10,
  );
  await button(assignments, 'Show more').click();
  await chooseFromMenu(page, 'Options for Puzzle 1', 'Cancel Homework');
  await button(dialog(page, 'Cancel Homework'), 'Cancel Homework').click();
  await expectNotice(page, 'The assignment has been canceled successfully');
  await expect(active).toHaveText(/s10$/);
  await expect(link(assignments, 'Puzzle 1')).toHaveCSS('text-decoration-line', 'line-through');
  await expect(button(assignments, 'Options for Puzzle 1')).toHaveCount(0);
  await checkScreen(page, 'group-profile');

  await link(profile.getByRole('table'), amara.fullName).click();
  await expect(heading(page, amara.fullName)).toBeVisible();
  await page.goBack();
  await expect(link(profile, 'Send homework')).toHaveAttribute('href', `/homework/send?group=${groupId}`);
});
