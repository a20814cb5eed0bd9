import { groupName, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn } from './support/hand-ins';
import { press, type } from './support/keyboard';
import { button, card, dialog, link } from './support/teacher-steps';

const [amara] = students;

test('the main job is done by keyboard alone', async ({ teacherPage: page, mailTo }) => {
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const main = page.getByRole('main');
  const notices = page.getByRole('region', { name: 'Notices' });
  async function open(entry: string) {
    await press(link(page.getByRole('navigation'), entry));
    await expect(page).toHaveTitle(`${entry} · Chalkpost`);
    await expect(main).toBeFocused();
  }
  /** Whoever loses the focus has to start again from the top of the page. */
  const expectFocusIn = (place: typeof main) => expect(place.locator(':scope:focus-within')).toHaveCount(1);

  await page.reload();
  await expect(main).toBeVisible();
  await press(link(page, 'Skip to content'));
  await expect(main).toBeFocused();

  await open('Groups');
  await press(button(page, 'Create Group'));
  await type(field('Group Name'), groupName);
  await page.keyboard.press('Enter');
  await expect(card(page, groupName)).toBeVisible();
  await expectFocusIn(main);

  await open('People');
  await press(button(page, 'Add Person').first());
  const adding = dialog(page, 'Add Person');
  await type(field('Full Name'), amara.fullName);
  await type(field('Email'), amara.email);
  await press(button(adding, groupName), 'Space');
  await press(button(adding, 'Add Person'));
  await expect(card(page, amara.fullName)).toBeVisible();
  await expectFocusIn(main);

  await open('Homework');
  await press(link(page, 'Create Homework').first());
  await type(field('Homework Title'), 'Essay');
  await type(field('Instructions'), 'Write it.');
  await press(button(page, 'Create Homework'));
  await expect(card(page, 'Essay')).toBeVisible();
  await expectFocusIn(main);

  await press(button(card(page, 'Essay'), 'Assign'));
  const assigning = dialog(page, 'Assign Homework');
  await press(assigning.getByRole('button', { name: 'Group' }));
  await expectFocusIn(assigning);
  await press(assigning.getByRole('checkbox', { name: groupName }), 'Space');
  await press(button(assigning, 'Continue'));
  await expectFocusIn(assigning);
  await press(button(assigning, 'Send Homework'));
  await expect(notices).toContainText('Assignment queued');
  await expect(button(card(page, 'Essay'), 'Assign')).toBeFocused();

  await handIn(page, (await mailTo(amara.email)).link, { answer: 'Here it is.' });
  await open('Dashboard');
  await press(link(page, 'Review'));
  await press(page.getByRole('list', { name: 'To mark' }).getByRole('link'));
  await expect(page.getByRole('region', { name: 'Hand-in' })).toContainText('Here it is.');
  await press(link(page, 'Inbox'));
  await open('Dashboard');
  await press(link(page, 'View Submissions'));
  await press(button(card(page, amara.fullName), 'Feedback'));
  await type(field('Feedback'), 'Well argued.');
  await press(button(page, 'Send Feedback'));
  await expect(page.getByText('Nothing to review')).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await expectFocusIn(main);
});
