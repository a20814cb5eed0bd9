import { createClass, homework, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { openPlans } from './support/plan-steps';
import { checkScreen } from './support/screen-check';
import { button, card, expectNotice, fill, link } from './support/teacher-steps';

const name = 'Macbeth in five weeks';

test('a plan is written, and the focus follows a step that is moved', async ({ teacherPage: page }) => {
  await createClass(page);
  await openPlans(page);
  await link(page, 'Create Homework Plan').first().click();
  await fill(page, { 'Plan Name': name, Description: 'One act a week.' });
  await button(page, 'Add Existing Homework').click();
  await page.getByRole('checkbox', { name: homework.title }).check();
  await button(page, 'Add to Plan').click();
  await link(page, 'Add Assignment').click();
  await page.getByLabel('When to Send').selectOption('Custom days');
  await fill(page, {
    'Homework Title': 'Act 3',
    Instructions: 'Read it.',
    'Days After Start': '10',
    'Days to Do It': '3',
  });
  await checkScreen(page, 'plan-scheduling');
  await button(page, 'Create Homework').click();
  await expectNotice(page, 'Homework created successfully!');

  await button(page, 'Move Act 3 up').click();
  await expect(button(page, 'Move Act 3 down')).toBeFocused();
  await checkScreen(page, 'create-plan');
  await button(page, 'Save as Draft').click();
  await expect(card(page, name)).toContainText(/Draft.*One act a week.*2 assignments.*0 groups/);
  const steps = [
    { title: 'Act 3', daysAfterStart: 0, dueAfterDays: 3 },
    { title: homework.title, daysAfterStart: 10, dueAfterDays: 7 },
  ];
  expect((await read(page, '/plans')).items).toMatchObject([{ name, steps }]);
});
