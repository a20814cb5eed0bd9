import { gate, samplePicture } from '@chalkpost/testing';
import { create, createClass, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  link,
  recipient,
} from './support/teacher-steps';

const [amara, leo, mia] = students;

async function sendToClass(page) {
  const { groupId } = await createClass(page);
  const id = await create(page, '/instances', { quick: homework, groupId, dueDate: inDays(7) });
  return { id, links: await linksOf(page, id) };
}

test('teacher and student see both attempts after a redo', async ({ teacherPage: page }) => {
  const { id, links } = await sendToClass(page);
  const student = await page.context().newPage();
  await student.goto(links[mia.fullName]);
  await fill(student, { 'Your answer': 'The dagger is real.' });
  await student
    .getByLabel('Add photos')
    .setInputFiles({ name: 'plan.png', mimeType: 'image/png', buffer: samplePicture });
  await button(student, 'Hand in').click();
  await expect(student.getByRole('status')).toContainText('Handed in on time');

  await page.goto(`/submissions`);
  await link(page, homework.title).click();
  const review = dialog(page, `Hand-in from ${mia.fullName}`);
  const view = () => button(recipient(page, mia.fullName), 'View Hand-in').click();
  await view();
  await fill(review, { Feedback: 'Quote two lines.', Score: '4' });
  await review.getByLabel('Please redo').check();
  await button(review, 'Ask to Redo').click();
  await expectNotice(page, `Returned to ${mia.fullName} to redo`);

  await student.reload();
  await fill(student, { 'Your answer': 'It is “a dagger of the mind”.' });
  await student.getByRole('checkbox', { name: 'plan.png' }).uncheck();
  await button(student, 'Hand in again').click();
  await expect(student.getByRole('status')).toContainText('Handed in on time');
  await expect(recipient(page, mia.fullName)).toContainText('Handed in');

  await view();
  await expect(review.getByRole('region', { name: 'What was handed in' })).toContainText(
    /Attempt 2.*of the mind/,
  );
  const first = review.getByRole('region', { name: 'Attempt 1' });
  await expect(first).toContainText(/The dagger is real\..*Score 4.*Quote two lines\./);
  await expect(first.getByRole('img', { name: 'plan.png' })).toHaveJSProperty('naturalWidth', 1);
  await fill(review, { Feedback: 'Much better.', Score: '9' });
  await checkScreen(page, 'review-attempts');
  await button(review, 'Send Feedback').click();
  await expectNotice(page, `Feedback saved for ${mia.fullName}`);

  await student.reload();
  await expect(student.getByRole('main')).toContainText(
    /Much better.*Score 9.*attempt 2.*of the mind.*Attempt 1.*The dagger is real.*Quote two lines.*Score 4/s,
  );
  await expect(
    await student.request.get(
      new URL(await link(student, 'plan.png').getAttribute('href'), student.url()).href,
    ),
  ).toBeOK();
  await checkScreen(student, 'student-attempts');

  await chooseFromMenu(page, `Options for ${mia.fullName}`, 'Reopen');
  await expectNotice(page, `Reopened for ${mia.fullName}`);
  await view();
  await expect(review.getByLabel('Feedback', { exact: true })).toHaveValue('Much better.');
  await expect(review.getByLabel('Score')).toHaveValue('9');
  expect((await read(page, `/instances/${id}`)).toReviewCount).toBe(1);
});

test('a hurried teacher loses no keys, and replaces no feedback unseen', async ({ teacherPage: page }) => {
  const { id, links } = await sendToClass(page);
  for (const { fullName } of students) await handIn(page, links[fullName], { answer: `By ${fullName}` });
  const submissions = async () => (await read(page, `/submissions?instanceId=${id}`)).items;
  const [, , { personId: amaraId }] = await submissions();
  const feedback = page.getByLabel('Feedback', { exact: true });
  await page.goto('/submissions');
  await button(card(page, leo.fullName), 'View Full').click();
  await feedback.fill('Fine');
  const saving = gate();
  await page.route('**/review', (route) => saving.opened.then(() => route.continue()), { times: 1 });
  const sent = page.waitForRequest('**/review');
  await feedback.press('Control+Enter');
  await sent;
  await page.keyboard.type('Good j');
  saving.open();
  const last = dialog(page, `Hand-in from ${amara.fullName}`);
  await expect(last).toBeVisible();
  await page.keyboard.type('ob, keep it up');
  await expect(last.getByLabel('Feedback', { exact: true })).toHaveValue('Good job, keep it up');

  await create(page, `/instances/${id}/recipients/${amaraId}/review`, {
    feedback: 'From the other tab',
    score: 6,
  });
  await expect(last.getByRole('group', { name: 'Feedback: two versions' })).toContainText(
    'From the other tab',
  );
  await page.keyboard.press('Control+Enter');
  await checkScreen(page, 'review-conflict');
  await button(last, 'Keep Both').click();
  await button(last, 'Send Feedback').click();
  await expectNotice(page, `Feedback saved for ${amara.fullName}`);
  expect((await submissions())[2]).toMatchObject({
    feedback: 'From the other tab\n\nGood job, keep it up',
    score: 6,
  });
});
