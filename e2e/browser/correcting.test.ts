import { until } from '@chalkpost/testing';
import { create, createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { textFile } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, goTo, link } from './support/teacher-steps';

test('homework that has been sent is corrected, beside a second tab and from the reusable text', async ({
  teacherPage: page,
  mailTo,
  smtp,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  const id = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(30) });
  const first = await mailTo(students[0].email);
  const sent = page.getByRole('region', { name: 'Instructions' });

  await goTo(page, 'Homework');
  await link(card(page, homework.title), 'View Details').click();
  await link(page, 'Correct').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Read Act 2, Scene 2.');
  await fill(page, { 'Due Date': inDays(3) });
  await page.locator('input[type=file]').setInputFiles(textFile('scene.txt'));
  await expect(link(page, 'scene.txt')).toBeVisible();

  await create(page, `/instances/${id}/correct`, { title: 'The dagger', instructions: 'Bring the book.' });
  const conflict = page.getByRole('group', { name: 'Instructions: two versions' });
  await expect(conflict).toContainText(/Bring the book\..*Read Act 2, Scene 2\./);
  await checkScreen(page, 'correct-homework');
  await button(conflict, 'Keep Both').click();
  await button(page, 'Save Correction').dblclick();
  await expectNotice(page, 'Homework corrected');
  await expect(sent).toContainText(/The dagger.*Bring the book\..*Scene 2\..*scene\.txt/s);

  const mail = await until('the correction arrives', () =>
    smtp.to(students[0].email).find(({ inReplyTo }) => inReplyTo === first.messageId),
  );
  expect(mail.text).toContain('What changed: the title, the instructions, the files and the due date.');
  expect((await read(page, `/assignments/${assignmentId}`)).instructions).toBe(homework.instructions);

  await link(page, 'Edit').click();
  await fill(page, { 'Homework Title': 'Macbeth, Act 2' });
  await checkScreen(page, 'edit-homework');
  await button(page, 'Save Changes').click();
  const offer = dialog(page, 'Correct the Open Homework Too?');
  await expect(offer).toContainText('This would replace its own title:The dagger');
  await offer.getByRole('checkbox', { name: groupName }).check();
  await checkScreen(page, 'correction-offer');
  await button(offer, 'Make 1 Correction').click();
  await expectNotice(page, '1 correction made');

  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await page.getByRole('button', { name: 'Assign Existing Homework' }).click();
  await page.getByRole('radio', { name: 'Macbeth, Act 2' }).check();
  await expect(page.getByRole('dialog')).toContainText(
    'Mia Lindqvist have already been assigned this homework',
  );

  await page.goto(first.link);
  await expect(page.getByRole('article')).toContainText(
    /Macbeth, Act 2.*has corrected the title.*Scene 2\./s,
  );
  await checkScreen(page, 'student-corrected');
});
