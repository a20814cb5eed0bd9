import { create, createClass, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button } from './support/teacher-steps';

const [amara, leo] = students;

test('each dialog about a sending stays open and names a failure, and works on the next try', async ({
  teacherPage: page,
  consoleWatch,
  smtp,
  mailTo,
}) => {
  consoleWatch.allow(/status of 429/);
  const sending = await createClass(page);
  smtp.refuse = (address) => (address === leo.email ? '550 5.1.1 No such user' : undefined);
  const sent = await create(page, '/instances', { ...sending, dueDate: inDays(7) });
  const later = await create(page, '/instances', {
    ...sending,
    scheduledSendDate: inDays(2),
    dueDate: inDays(7),
  });
  await expect
    .poll(async () => (await read(page, `/instances/${sent}/recipients`)).items)
    .toMatchObject([{ delivery: 'sent' }, { delivery: 'failed' }, { delivery: 'sent' }]);
  const [{ id: personId }] = (await read(page, `/people?search=${amara.email}`)).items;
  smtp.refuse = undefined;

  let failing = true;
  await page.route('**/api/v1/**', (route) =>
    failing && route.request().method() !== 'GET'
      ? route.fulfill({ status: 429, json: { detail: 'Too fast' } })
      : route.fallback(),
  );
  const open = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  for (const [action, submit] of [
    [`send-now&of=${later}`, /^Send Now$/],
    [`reschedule&of=${later}`, /^Reschedule$/],
    [`remind&of=${sent}`, /^Send Reminder$/],
    [`extend&of=${sent}`, /^Extend$/],
    [`tick-off&of=${sent}`, /^Tick Off$/],
    [`cancel&of=${sent}`, /^Cancel .+/],
    [`replace-links&of=${sent}&for=${personId}`, /^Replace Links$/],
    [`resend&of=${sent}`, /^Resend$/],
    [`resend-undelivered&of=${sent}`, /^Resend$/],
  ]) {
    await page.goto(`/homework/assignment/${sending.assignmentId}?action=${action}`);
    await open.getByRole('button', { name: submit }).click();
    await expect(open.getByRole('alert')).toContainText('Too fast');
  }
  await checkScreen(page, 'resend-undelivered-failed');

  failing = false;
  await button(open, 'Resend').click();
  await expect(open).toBeHidden();
  await mailTo(leo.email);
  const { items: mails } = await read(page, `/mails?personId=${personId}`);
  expect(mails).toHaveLength(1);
});
