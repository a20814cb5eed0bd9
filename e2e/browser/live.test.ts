import { create, createClass, inDays } from './support/classroom';
import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, fill, goTo, signIn } from './support/teacher-steps';

test('activity takes new entries in place, and catches up after a dropped connection', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  const addSet = (number: number) => create(page, '/groups', { name: `Set ${number}` });
  const entries = page.getByRole('main').getByRole('listitem');
  const downFrom = (newest: number) => Array.from({ length: newest }, (_, at) => `Set ${newest - at} was`);
  for (let number = 1; number <= 15; number++) await addSet(number);
  await goTo(page, 'Activity');
  await expect(entries).toContainText(downFrom(15));
  await entries.last().scrollIntoViewIfNeeded();

  const beingRead = entries.filter({ hasText: 'Set 3 was' });
  const place = await beingRead.boundingBox();
  await addSet(16);
  await expect(entries).toHaveCount(16);
  expect((await beingRead.boundingBox())?.y).toBeCloseTo(place?.y ?? NaN, -0.5);

  consoleWatch.allow(/ERR_INTERNET_DISCONNECTED .*\/live$/);
  await page.route('**/live', (route) => route.abort('internetdisconnected'));
  // A change of network makes the page give up its stream and open another.
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Reconnecting...')).toBeVisible();
  await addSet(17);
  await checkScreen(page, 'activity');
  await expect(entries).toHaveCount(16);
  await page.unroute('**/live');
  await expect(entries).toContainText(downFrom(17));
  await expect(page.getByText('Reconnecting...')).toBeHidden();
});

test('work turns overdue on an open page, with no event to tell of it', async ({ teacherPage: page }) => {
  await page.clock.install();
  const homework = await createClass(page);
  await create(page, '/instances', { ...homework, dueDate: inDays(7) });
  await page.reload();
  await expect(page.getByRole('region', { name: 'Active Homework' })).toContainText('Sent');

  // The server's clock cannot be moved from here, so its later answer is made from its present one.
  await page.route('**/api/v1/dashboard', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), late: 3 } }),
  );
  await page.clock.fastForward('01:01');
  await expect(page.getByRole('group', { name: '3 hand-ins overdue' })).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
});

test('an expired sign-in returns to the same dialog and text, and a double click sends once', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  await page.goto('/people?new');
  const adding = dialog(page, 'Add Person');
  await fill(adding, { 'Full Name': 'Noor Haddad', Email: 'noor@example.org' });
  await page.context().clearCookies();
  await button(adding, 'Add Person').click();

  await expect(page.getByText('Authentication Required')).toBeVisible();
  await expect(page).toHaveURL(/\/auth\?next=/);
  await expect(page).toHaveTitle('Welcome back · Chalkpost');
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
  await expect(adding).toBeHidden();
  await signIn(page, teacher);

  await expect(adding.getByLabel('Full Name')).toHaveValue('Noor Haddad');
  await expect(adding.locator(':scope:focus-within')).toHaveCount(1);
  await button(adding, 'Add Person').dblclick();
  await expect(card(page, 'Noor Haddad')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('whoever signs in after an expiry sees nothing of the teacher before', async ({
  teacherPage: page,
  teacher,
  enrol,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  const other = { ...teacher, name: 'Omar Said', email: `omar.${teacher.email}` };
  await page.context().clearCookies();
  await enrol(other);
  await create(page, '/people', { fullName: 'Noor Haddad', email: 'noor@example.org' });
  await goTo(page, 'People');
  await expect(card(page, 'Noor Haddad')).toBeVisible();
  await page.context().clearCookies();
  await page.evaluate(() => dispatchEvent(new Event('online')));

  await signIn(page, teacher);
  await expect(page.getByText('No people yet')).toBeVisible();
  expect(await page.content()).not.toContain('Noor');
});
