import { create, createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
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
  signIn,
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

test('a double is merged, with the details that the teacher chooses', async ({ teacherPage: page }) => {
  await create(page, '/people', { fullName: 'Zoë Adler', email: 'zoe@example.org', externalId: 'S-17' });
  await create(page, '/people', {
    fullName: 'Zoe Alder',
    email: 'zoe.alder@example.org',
    guardianEmail: 'gran@example.org',
  });
  await goTo(page, 'People');

  await chooseFromMenu(page, 'Options for Zoë Adler', 'Merge');
  const merging = dialog(page, 'Merge Students');
  await expect(button(merging, 'Merge')).toBeDisabled();
  await expect(merging.getByRole('radio')).toHaveCount(1);
  await merging.getByRole('radio').check();
  await button(merging, 'Keep the Other Details').click();
  await expect(merging.getByRole('definition')).toHaveText([
    'Zoë Adlerin place of Zoe Alder',
    'zoe@example.orgin place of zoe.alder@example.org',
    'gran@example.org',
    'S-17',
  ]);
  await checkScreen(page, 'merge-people');
  await button(merging, 'Merge').dblclick();

  await expectNotice(page, 'Zoe Alder has been merged into Zoë Adler');
  await expect(page.getByRole('article')).toHaveText([/Zoë Adler/]);
});

test('a long list pages, and a search finds people beyond the first page', async ({ teacherPage: page }) => {
  await createClass(page);
  for (let number = 10; number < 37; number++) {
    await create(page, '/people', { fullName: `Aaron ${number}`, email: `aaron${number}@example.org` });
  }
  await goTo(page, 'People');
  await expect(page.getByRole('article')).toHaveCount(24);

  const search = page.getByRole('searchbox', { name: 'Search students by name or email' });
  await search.fill('FÍSCHER');
  await expect(page.getByText('1 of 30 students found')).toBeVisible();
  await expect(card(page, leo.fullName)).toContainText('1 group');
  await button(card(page, leo.fullName), 'View Profile').click();
  await expect(dialog(page, leo.fullName)).toContainText('No homework assigned yet');
  await page.reload();
  await expect(dialog(page, leo.fullName)).toBeVisible();
  await page.goBack();
  await expect(search).toHaveValue('FÍSCHER');
  await checkScreen(page, 'people-searched');
  await search.fill('nobody');
  await expect(page.getByText('No persons found')).toBeVisible();

  await search.clear();
  await button(page, 'Show more').click();
  await expect(page.getByRole('article')).toHaveCount(30);
});

test('a form outlives the sign-in, and a refusal or a failure is explained', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  consoleWatch.allow(/status of 404 .*\/people/);
  consoleWatch.allow(/status of 429 .*\/people/);
  consoleWatch.allow(/status of 409 .*\/people$/);
  await createClass(page);
  await page.goto('/people?new');
  const adding = dialog(page, 'Add Person');
  await fill(adding, { 'Full Name': amara.fullName, Email: amara.email });
  // Otherwise the search for the group's open homework could be what meets the expiry.
  const searched = page.waitForResponse(/\/instances\?/);
  await button(adding, groupName).click();
  await searched;
  await page.context().clearCookies();
  await button(adding, 'Add Person').click();
  await expect(button(page, 'Sign In')).toBeVisible();
  await signIn(page, teacher);
  await expect(button(adding, groupName)).toHaveAttribute('aria-pressed', 'true');
  await button(adding, 'Add Person').click();
  await expect(adding.getByRole('alert')).toContainText('already');
  await expectNotice(page, 'Failed to save member');
  await button(adding, 'Cancel').click();
  await button(page, 'Add Person').click();
  await expect(adding.getByLabel('Full Name')).toBeEmpty();

  await page.goto('/people?person=nonsense');
  await expect(dialog(page, 'Student Profile')).toContainText('Person not found or already deleted');

  // With live changes cut off, only the focus can bring the list back.
  await page.route('**/api/v1/live', () => {});
  await page.route('**/api/v1/people?*', (route) =>
    route.fulfill({ status: 429, json: { detail: 'Too fast' } }),
  );
  await page.goto('/people');
  await expect(page.getByRole('alert')).toContainText('Failed to fetch students');
  await page.unroute('**/api/v1/people?*');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('article')).toHaveCount(3);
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
  const canceling = dialog(page, 'Cancel Assignment');
  await expect(canceling).toContainText('There is nothing to cancel here');
  await checkScreen(page, 'nothing-to-cancel');
  await button(canceling, 'Go Back').click();
  const profile = dialog(page, markup);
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

  await button(profile, 'Edit').click();
  await expect(dialog(page, 'Edit Student')).toContainText('their open homework is emailed again');
  await fill(dialog(page, 'Edit Student'), { Email: 'zed.mended@example.org' });
  await checkScreen(page, 'edit-person');
  await button(page, 'Save Changes').click();
  await mailTo('zed.mended@example.org');
  await expect(row(homework.title)).not.toContainText('Not delivered');

  const oldLink = (await linksOf(page, sonnet))[markup];
  await handIn(page, oldLink, { answer: 'Fourteen lines.' });
  await expect(row('Sonnet')).toContainText(/Handed in.*Submitted/);
  await expect(row('Sonnet').getByRole('button')).toHaveCount(0);

  for (const title of ['Later alone', homework.title]) {
    await chooseFromMenu(page, `Options for ${title}`, 'Cancel Assignment');
    await expect(button(canceling, 'Cancel Assignment')).toBeVisible();
    if (title === homework.title) await checkScreen(page, 'cancel-from-profile');
    await button(canceling, 'Cancel Assignment').dblclick();
    await expect(row(title)).toContainText('Canceled');
  }
  const sending = await read(page, `/instances/${forAll}`);
  expect(sending).toMatchObject({ recipientCount: 4, canceledCount: 1 });
  await expect(profile.getByRole('group')).toHaveText([
    'Groups Enrolled1',
    'Active Assignments1',
    'Done Assignments1',
    'Missed Assignments0',
  ]);

  await button(profile, 'Replace Links').click();
  await expect(dialog(page, 'Replace Links')).toBeVisible();
  await checkScreen(page, 'replace-links-from-profile');
  await button(dialog(page, 'Replace Links'), 'Replace Links').click();
  await expectNotice(page, 'have been replaced');
  expect((await linksOf(page, sonnet))[markup]).not.toBe(oldLink);
  await checkScreen(page, 'person-profile');

  await row('Sonnet').getByRole('link', { name: 'View Hand-in' }).click();
  await expect(page.getByRole('dialog')).toContainText('Fourteen lines.');
});
