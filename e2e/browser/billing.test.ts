import { create, createClass, inDays, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, fill } from './support/teacher-steps';

test('the account shows real usage, and a teacher makes room by removing the files of finished work', async ({
  teacherPage: page,
}) => {
  const id = await create(page, '/instances', { ...(await createClass(page)), dueDate: inDays(7) });
  const links = await linksOf(page, id);
  for (const name of ['Amara Okafor', 'Leo Fischer'])
    await handIn(page, links[name], { answer: 'Mine' }, { 'essay.txt': Buffer.alloc(2 ** 20, 'a') });
  const { items } = await read(page, '/submissions');
  await create(page, `/instances/${id}/recipients/${items[0].personId}/review`, { score: 8 });

  await chooseFromMenu(page, 'Account menu', 'Account & Billing');
  await expect(page.getByText('Billing is off')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Usage' }).getByRole('paragraph')).toHaveText([
    '3 / ∞',
    '1 / ∞',
    '1 / ∞',
    '3 / ∞',
  ]);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Free', 'Trial', 'Pro', 'Enterprise']);
  await expect(page.getByRole('region', { name: 'Your data' })).toBeVisible();
  const storage = page.getByRole('region', { name: 'Storage' });
  await expect(storage).toContainText('2 MB / 50 GB');
  await checkScreen(page, 'account');
  await button(storage, 'Make Room').click();
  const asking = dialog(page, 'Make Room');
  await fill(asking, { 'Homework due before': inDays(1) });
  await expect(asking).toContainText('There is nothing to remove');
  await fill(asking, { 'Homework due before': inDays(30) });
  await expect(asking).toContainText('This removes 1 file and frees 1 MB');
  await checkScreen(page, 'make-room');
  await button(asking, 'Remove Files').dblclick();
  await expectNotice(page, 'Files removed');
  await expect(storage).toContainText('1 MB / 50 GB');

  await page.goto(links[items[0].fullName]);
  await expect(page.getByRole('listitem')).toHaveText(['essay.txtRemoved']);
  await checkScreen(page, 'student-removed-file');
});
