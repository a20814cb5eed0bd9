import { create, createClass, inDays } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { chooseFromMenu } from './support/teacher-steps';

test('the account shows real usage, and that billing is off', async ({ teacherPage: page }) => {
  await create(page, '/instances', { ...(await createClass(page)), dueDate: inDays(7) });
  await chooseFromMenu(page, 'Account menu', 'Account & Billing');
  await expect(page.getByText('Billing is off')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Usage' }).getByRole('paragraph')).toHaveText([
    '3 / ∞',
    '1 / ∞',
    '1 / ∞',
    '3 / ∞',
  ]);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Free', 'Trial', 'Pro', 'Enterprise']);
  await expect(page.getByRole('button', { name: /Upgrade|Choose/ })).toHaveCount(0);
  await checkScreen(page, 'account');
});
