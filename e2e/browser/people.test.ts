import { create, createClass, groupName, homework, inDays, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, fill, link } from './support/teacher-steps';

test('a duplicate is added from the dashboard, corrected, merged and deleted', async ({
  teacherPage: page,
}) => {
  await create(page, '/people', {
    fullName: 'Zoe Alder',
    email: 'zoe.alder@example.org',
    guardianEmail: 'gran@example.org',
  });
  await link(page, 'Add People').click();
  const adding = dialog(page, 'Add Person');
  await fill(adding, { 'Full Name': 'Zoë Alder', Email: 'zoe@example.org' });
  await button(adding, 'Add Person').click();
  await expect(page.getByText('You already have Zoe Alder (zoe.alder@example.org)')).toBeInViewport();
  await checkScreen(page, 'add-person');
  await button(adding, 'Add as a New Person').dblclick();
  await expectNotice(page, 'Member added successfully');
  await expect(page.getByRole('article')).toHaveCount(2);

  await chooseFromMenu(page, 'Options for Zoë Alder', 'Edit Name');
  await fill(dialog(page, 'Edit Student'), { 'Full Name': 'Zoë Adler' });
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Zoë Adler has been updated');
  await expect(button(page, 'Options for Zoë Adler')).toBeFocused();

  await chooseFromMenu(page, 'Options for Zoë Adler', 'Merge');
  const merging = dialog(page, 'Merge Students');
  await merging.getByRole('radio').check();
  await button(merging, 'Keep the Other Details').click();
  await checkScreen(page, 'merge-people');
  await button(merging, 'Merge').dblclick();
  await expectNotice(page, 'Zoe Alder has been merged into Zoë Adler');
  await expect(page.getByRole('article')).toHaveText([/Zoë Adler/]);

  await link(page, 'View Profile').click();
  await expect(page.getByRole('main')).toContainText('No homework assigned yet');
  await page.goBack();
  await chooseFromMenu(page, 'Options for Zoë Adler', 'Delete');
  await expect(dialog(page, 'Delete Student')).toBeVisible();
  await checkScreen(page, 'delete-person');
  await button(dialog(page, 'Delete Student'), 'Delete').click();
  await expect(page.getByText('No people yet')).toBeVisible();
});

test("a person's profile shows their homework, and acts on theirs alone", async ({
  teacherPage: page,
  smtp,
  mailTo,
}) => {
  const zed = {
    fullName: markup,
    email: 'zed.profile@example.org',
    notes: markup,
    guardianEmail: 'pa@example.org',
  };
  smtp.refuse = (address) => (address === zed.email ? '550 5.1.1 No such user' : undefined);
  const { groupId, assignmentId } = await createClass(page);
  const personId = await create(page, '/people', { ...zed, groupIds: [groupId] });
  const send = (title: string, terms: object) =>
    create(page, '/instances', { quick: { title, instructions: 'Read it.' }, dueDate: inDays(7), ...terms });
  const forAll = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
  const sonnet = await send('Sonnet', { personId });
  const later = await send('Later for all', { groupId, scheduledSendDate: inDays(3) });
  await send('Later alone', { personId, scheduledSendDate: inDays(3) });

  await page.goto(`/people?person=${personId}&cancel=${later}`);
  const canceling = dialog(page, 'Cancel Homework');
  await expect(canceling).toContainText('There is nothing to cancel here');
  await checkScreen(page, 'nothing-to-cancel');
  await button(canceling, 'Go Back').click();
  await expect(page).toHaveURL(`/people/${personId}`);
  const profile = page.getByRole('main');
  const row = (title: string) =>
    profile
      .getByRole('region', { name: 'Homework Assigned' })
      .getByRole('listitem')
      .filter({ hasText: title });
  await expect(row(homework.title)).toContainText(
    /Not delivered.*Reusable Homework.*Every 3 days.*No such user/,
  );
  await expect(row('Later for all')).toContainText(/Scheduled to Send.*Quick Assignment.*Year 9 English/);
  await expect(row('Later for all').getByRole('button')).toHaveCount(0);

  await expect(profile.getByRole('region', { name: 'Activity History' })).toContainText(
    `was sent to 3 of 4 people in ${groupName}`,
  );

  await chooseFromMenu(page, `Options for ${markup}`, 'Edit');
  await fill(dialog(page, 'Edit Student'), { Email: 'zed.fixed@example.org' });
  await checkScreen(page, 'edit-person');
  await button(page, 'Save Changes').click();
  await mailTo('zed.fixed@example.org');
  await expect(row(homework.title)).not.toContainText('Not delivered');

  const oldLink = (await linksOf(page, sonnet))[markup];
  await handIn(page, oldLink, { answer: 'Fourteen lines.' });
  await expect(row('Sonnet')).toContainText(/Handed in.*Submitted/);
  await expect(row('Sonnet').getByRole('button')).toHaveCount(0);

  for (const title of ['Later alone', homework.title]) {
    await chooseFromMenu(page, `Options for ${title}`, 'Cancel Homework');
    await expect(button(canceling, 'Cancel Homework')).toBeVisible();
    if (title === homework.title) await checkScreen(page, 'cancel-from-profile');
    await button(canceling, 'Cancel Homework').dblclick();
    await expect(row(title)).toContainText('Canceled');
  }
  const instance = await read(page, `/instances/${forAll}`);
  expect(instance).toMatchObject({ recipientCount: 4, canceledCount: 1 });
  await expect(profile.getByRole('group')).toHaveText([
    'Groups Enrolled1',
    'Active Assignments1',
    'Done Assignments1',
    'Missed Assignments0',
  ]);

  await button(profile, 'Replace Links').click();
  await expect(dialog(page, 'Replace Links')).toBeVisible();
  await button(dialog(page, 'Replace Links'), 'Replace Links').click();
  await expectNotice(page, 'have been replaced');
  expect((await linksOf(page, sonnet))[markup]).not.toBe(oldLink);
  await checkScreen(page, 'person-profile');

  await row('Sonnet').getByRole('link', { name: 'View Hand-in' }).click();
  await expect(page.getByRole('dialog')).toContainText('Fourteen lines.');
});
