import { create, createClass, groupName, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, expectNotice } from './support/teacher-steps';

test('a sending to two classes is shown and reminded by class', async ({ teacherPage: page }) => {
  const { groupId, assignmentId } = await createClass(page);
  const personIds = (await read(page, '/people')).items.map(({ id }: { id: string }) => id);
  const choir = await create(page, '/groups', { name: 'Choir', memberIds: personIds.slice(0, 1) });
  await create(page, '/people', { fullName: 'Zoe Park', email: 'zoe.park@example.org', groupIds: [choir] });
  const id = await create(page, '/instances', {
    assignmentId,
    groupIds: [groupId, choir],
    dueDate: inDays(7),
  });
  await create(page, '/instances', {
    assignmentId,
    personIds,
    scheduledSendDate: inDays(2),
    dueDate: inDays(9),
  });

  await page.goto(`/homework/assignment/${assignmentId}?instance=${id}`);
  await expect(button(page, 'Remind those who have not handed in (4)')).toBeVisible();
  const part = page.getByRole('region', { name: 'Choir', exact: true });
  await expect(part).toContainText('0 of 2');
  await expect(part.getByRole('listitem').filter({ hasText: students[0].fullName })).toContainText(
    `Also in ${groupName}`,
  );
  await checkScreen(page, 'details-by-class');

  await chooseFromMenu(page, 'Options for Choir', 'Remind those who have not handed in (2)');
  await button(page, 'Send Reminder').click();
  await expectNotice(page, 'Reminder queued for 2 students');
});
