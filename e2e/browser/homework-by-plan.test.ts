import { subscribe, test } from './support/billing';
import { expect } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, fill, goTo } from './support/teacher-steps';

test('Insights, templates and branding offer the upgrade until the plan has them', async ({
  teacherPage: page,
  stripe,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 402 .*\/api\/v1\/insights/);
  const main = page.getByRole('main');

  await goTo(page, 'Insights');
  await expect(main).toContainText('Your plan does not include advanced analytics.');
  await checkScreen(page, 'insights-not-in-plan');

  await chooseFromMenu(page, 'Account menu', 'Templates & Branding');
  await expect(main).toContainText('Your plan does not include custom templates.');
  await checkScreen(page, 'templates-not-in-plan');
  const picker = dialog(page, 'Choose a Plan');
  await button(main, 'Upgrade').first().click();
  await expect(button(picker, 'Choose Pro')).toBeVisible();
  await button(picker, 'Close').click();

  // Pro has the first two, and the open page learns of the payment by itself.
  await subscribe(page, stripe, 'pro');
  await fill(page, { Greeting: 'Dear {first_name},' });
  await button(page, 'Save Templates').click();
  await expectNotice(page, 'Your templates have been saved.');
  await expect(main).toContainText('Your plan does not include custom branding.');
  await goTo(page, 'Insights');
  await expect(main).toContainText('No work fell due in this period');
});
