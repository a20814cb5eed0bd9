import type { Page } from '@playwright/test';
import { create, createClass, groupName, homework, inDays, remove, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { markup } from './support/hand-ins';
import { loseNextAnswer } from './support/lost-answer';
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

async function startAddingMember(page: Page) {
  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Members').click();
  await button(page, 'Add Member').click();
  return dialog(page, `Add Member to ${groupName}`);
}

test('a group is created, renamed and deleted', async ({ teacherPage: page, consoleWatch }) => {
  consoleWatch.allow(/ERR_CONNECTION_RESET .*\/groups(\/[\w-]+)?$/);
  await goTo(page, 'Groups');
  await checkScreen(page, 'groups-empty');
  await button(page, 'Create First Group').click();
  const creating = dialog(page, 'Create New Group');
  await fill(creating, { 'Group Name': '   ' });
  await expect(button(creating, 'Create Group')).toBeDisabled();
  await fill(creating, { 'Group Name': 'Chess', Description: 'Fridays at lunch' });
  await loseNextAnswer(page, '/groups');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expectNotice(page, 'Failed to create group');
  await expect(creating.getByRole('alert')).toContainText('could not be reached');

  await page.reload();
  await expect(creating.getByLabel('Description')).toHaveValue('Fridays at lunch');
  await checkScreen(page, 'create-group');
  await button(creating, 'Create Group').click();
  // The lost request did make it, and repeating that request makes no second one.
  await expect(creating).toContainText('You already have Chess');
  await button(creating, 'Create Another Group').dblclick();
  await expectNotice(page, 'Group created successfully');
  await expect(page.getByRole('article')).toHaveCount(1);

  await chooseFromMenu(page, 'Options for Chess', 'Change Name / Edit');
  await fill(dialog(page, 'Edit Group'), { 'Group Name': 'Chess Club', Description: '' });
  await checkScreen(page, 'edit-group');
  await page.route('**/api/v1/groups/*', (route) => route.abort('connectionreset'), { times: 1 });
  await button(page, 'Save Changes').click();
  const notices = page.getByRole('region', { name: 'Notices' });
  await expect(notices).toContainText('Failed to update group');
  await button(page, 'Save Changes').click();
  await expect(notices).toHaveText('Group updated successfully');
  await expect(card(page, 'Chess Club')).not.toContainText('Fridays');

  await chooseFromMenu(page, 'Options for Chess Club', 'Delete');
  await expect(dialog(page, 'Delete Group')).toBeVisible();
  await page.reload();
  await expect(dialog(page, 'Delete Group')).toContainText('Are you sure you want to delete "Chess Club"?');
  await checkScreen(page, 'delete-group');
  await button(page, 'Delete').click();
  await expect(page.getByText('No groups yet')).toBeVisible();
});

test('a known address is asked about, and a member is removed', async ({ teacherPage: page }) => {
  await createClass(page);
  const adding = await startAddingMember(page);

  await button(adding, 'Add Member').click();
  await expect(adding).toContainText('Please fill in all required fields');

  await fill(adding, { 'Full Name': amara.fullName, Email: amara.email });
  await button(adding, 'Add Member').click();
  await expect(adding).toContainText(`${amara.fullName} is already a member of ${groupName}`);

  await fill(adding, { 'Full Name': 'Chidi Okafor' });
  await page.reload();
  await button(adding, 'Add Member').click();
  await expect(adding).toContainText(`This address is already used by ${amara.fullName}`);
  await checkScreen(page, 'add-member-shared-address');
  await button(adding, 'Add as a New Person').click();
  await expectNotice(page, `Chidi Okafor has been added to ${groupName}`);

  const members = dialog(page, `${groupName} Members`);
  await expect(members).toContainText('4 members');
  await checkScreen(page, 'members');
  await button(members, `Remove ${leo.fullName}`).click();
  await expect(dialog(page, 'Remove Member')).toBeVisible();
  await checkScreen(page, 'remove-member');
  await button(dialog(page, 'Remove Member'), 'Remove').click();
  await expectNotice(page, `${leo.fullName} has been removed from the group`);
  await expect(members).toContainText('3 members');
  await expect(members).not.toContainText(leo.fullName);

  await page.goto(`${page.url()}&member=OKAFÖR`);
  await expect(members.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
  await members.getByRole('searchbox').fill('leo');
  await expect(members).toContainText('No members found');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/groups');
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

test("members move, and someone new is offered the group's open homework", async ({
  teacherPage: page,
  mailTo,
}) => {
  await createClass(page);
  const groupId = await create(page, '/groups', { name: 'Drama' });
  await create(page, '/people', { fullName: 'Noor Haddad', email: 'noor@example.org', groupIds: [groupId] });
  await create(page, '/instances', {
    quick: { title: 'Monologue', instructions: 'Learn it.' },
    groupId,
    dueDate: inDays(7),
  });
  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Members').click();
  await button(page, `Move ${amara.fullName}`).click();
  const moving = dialog(page, 'Move to Another Group');
  await button(moving, 'Move').click();
  await expect(moving.getByRole('alert')).toHaveText('Please select a group to move them to');
  await expect(moving.getByRole('radio')).toHaveCount(1);
  await moving.getByRole('radio', { name: 'Drama' }).check();
  await moving.getByLabel("Also send them the group's open homework").check();
  await checkScreen(page, 'move-member');
  await button(moving, 'Move Others Too').click();
  await moving.getByRole('checkbox', { name: leo.fullName }).check();
  await button(moving, 'Move').dblclick();
  await expectNotice(page, '2 members have been moved to Drama');
  await expect(dialog(page, `${groupName} Members`)).toContainText('1 member');
  expect((await mailTo(leo.email)).subject).toContain('Monologue');

  await page.goto('/people?new');
  const adding = dialog(page, 'Add Person');
  await fill(adding, { 'Full Name': 'Tomas Berg', Email: 'tomas@example.org' });
  await button(adding, 'Drama').click();
  await adding.getByLabel("Also send them the group's open homework").check();
  await button(adding, 'Add Person').click();
  expect((await mailTo('tomas@example.org')).subject).toContain('Monologue');
});

test("a group's profile follows changes, cancels a sending, and outlives the group", async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 404 .*\/groups\//);
  await create(page, '/people', amara);
  await page.goto('/groups?new');
  await fill(page, { 'Group Name': markup, Description: markup });
  await button(page, amara.fullName).click();
  await button(page, 'Create Group').click();
  await expectNotice(page, 'Group created successfully with 1 member');

  await button(card(page, markup), 'View Profile').click();
  const profile = dialog(page, markup);
  const assignments = profile.getByRole('region', { name: 'Assignments' });
  const active = profile.getByRole('group', { name: 'Active Assignments' });
  await expect(assignments).toContainText('No assignments yet');
  const groupId = new URL(page.url()).searchParams.get('group');
  await expect(profile.getByTitle(`Group ID: ${groupId}`)).toBeVisible();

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
  await chooseFromMenu(page, 'Options for Puzzle 1', 'Cancel Assignment');
  await button(dialog(page, 'Cancel Assignment'), 'Cancel Assignment').click();
  await expectNotice(page, 'The assignment has been canceled successfully');
  await expect(active).toHaveText(/s10$/);
  await expect(link(assignments, 'Puzzle 1')).toHaveCSS('text-decoration-line', 'line-through');
  await expect(button(assignments, 'Options for Puzzle 1')).toHaveCount(0);
  await checkScreen(page, 'group-profile');

  await link(profile, amara.fullName).click();
  await expect(dialog(page, amara.fullName)).toBeVisible();
  await page.goBack();
  await button(profile, 'Assign Homework').click();
  await expect(dialog(page, 'Assign Homework')).toBeVisible();
  await page.reload();
  await button(dialog(page, 'Assign Homework'), 'Close').click();
  await expect(active).toBeVisible();

  await remove(page, `/groups/${groupId}`);
  await expect(dialog(page, 'Group Profile')).toContainText('Group not found or already deleted');
  await checkScreen(page, 'group-gone');
  await page.goto('/groups?members=nonsense');
  await button(dialog(page, 'Members'), 'Go Back').click();
  await expect(page).toHaveURL('/groups');
});
