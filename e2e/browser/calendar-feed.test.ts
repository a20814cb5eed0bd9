import { create, createClass, inDays } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, dialog, expectNotice } from './support/teacher-steps';

test('a teacher turns the calendar feed on, replaces its address and turns it off', async ({
  teacherPage: page,
}) => {
  await create(page, '/instances', { ...(await createClass(page)), dueDate: inDays(5) });
  await page.goto('/preferences');
  await button(page, 'Turn On Feed').click();
  await expectNotice(page, 'Your calendar feed is on.');
  const address = page.getByLabel('Secret Address');
  const first = await address.inputValue();
  expect(await (await fetch(first)).text()).toContain('SUMMARY:Due: Macbeth');
  await checkScreen(page, 'preferences-calendar-feed');

  await button(page, 'Replace Address').click();
  await button(dialog(page, 'Replace Address'), 'Replace').click();
  await expect(address).not.toHaveValue(first);
  const second = await address.inputValue();
  expect([(await fetch(first)).status, (await fetch(second)).status]).toEqual([404, 200]);

  await button(page, 'Turn Off Feed').click();
  await button(dialog(page, 'Turn Off Feed'), 'Turn Off').click();
  await expect(button(page, 'Turn On Feed')).toBeVisible();
  expect((await fetch(second)).status).toBe(404);
});
