import { samplePicture } from '@chalkpost/testing';
import { create, createClass, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen, phone } from './support/screen-check';
import { button, goTo, heading, link } from './support/teacher-steps';
import { answerWorksheet } from './support/worksheets';

const [amara, leo, mia] = students;

const worksheet = {
  title: 'Forces and fractions',
  instructions: 'Show your working.',
  type: 'worksheet',
  questions: [
    { id: 'sum', kind: 'number', prompt: 'What is $\\frac{1}{2} + \\frac{1}{4}$?', accepted: ['0.75'] },
    {
      id: 'force',
      kind: 'short',
      prompt: 'Which force stops a rolling ball?',
      accepted: ['friction'],
      points: 2,
    },
    { id: 'why', kind: 'long', prompt: 'Why does a feather fall more slowly than a stone?', points: 3 },
  ],
  rubric: [{ id: 'air', text: 'Names air resistance', points: 2, questionId: 'why' }],
};

test('a teacher marks a worksheet by question and by student, also on a phone', async ({
  teacherPage: page,
}) => {
  const { groupId } = await createClass(page);
  const id = await create(page, '/instances', { quick: worksheet, groupId, dueDate: inDays(7) });
  const links = await linksOf(page, id);
  const scores = async () =>
    (await read(page, `/instances/${id}/marking`)).students.map(({ score }) => score);
  await goTo(page, 'Inbox');
  await expect(page.getByText('Nothing to mark')).toBeVisible();
  await answerWorksheet(page, links[amara.fullName], {
    sum: '3/4',
    force: 'Friction',
    why: 'The air holds it up.',
  });
  await answerWorksheet(page, links[leo.fullName], { sum: '2/6', force: 'drag', why: markup });
  await answerWorksheet(page, links[mia.fullName], { sum: '0,75', force: 'Drag.', why: 'It is lighter.' });
  await expect(page.getByText('3 to mark')).toBeVisible();
  await checkScreen(page, 'inbox');

  await page.goto(`/inbox/${id}?question=force`);
  const row = page.locator('li[aria-current=true]');
  await expect(row).toContainText(/2×drag/i);
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await checkScreen(page, 'desk-by-question');
  await button(row, 'Accept This Answer').click();
  await expect(row).toContainText('2 / 2 by the key');
  await expect(page.getByRole('navigation', { name: 'Questions' })).toContainText('1. What is 1/2 + 1/4?');

  await button(page, 'By Student').click();
  await expect(row).toContainText('The air holds it up.');
  await page.keyboard.type('1cWhich force is that?');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Mark', exact: true })).toContainText('5 / 6');
  await checkScreen(page, 'desk-by-student');
  await page.keyboard.type('rxj');
  await expect(heading(page, mia.fullName)).toBeVisible();

  await page.setViewportSize(phone);
  await button(row, '1').click();
  await expect.poll(scores).toEqual([5, 2, 4]);
  await button(page, 'Return 2').click();
  await checkScreen(page, 'desk-return');
  await button(page, 'Return to 2 Students').click();
  await expect(button(page, 'Show Answers')).toBeVisible();
  await link(page, 'Inbox').click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
  await page.goto(links[amara.fullName]);
  await expect(page.getByRole('main')).toContainText('Which force is that?');
});

test('a second attempt shows what was asked for, and takes a note on its photo', async ({
  teacherPage: page,
}) => {
  const { groupId } = await createClass(page);
  const questions = [worksheet.questions[0], { id: 'photo', kind: 'upload', prompt: 'Show your working.' }];
  const quick = { ...worksheet, questions, rubric: [] };
  const id = await create(page, '/instances', { quick, groupId, dueDate: inDays(7) });
  const url = (await linksOf(page, id))[amara.fullName];
  await answerWorksheet(page, url, { sum: '2/6' });
  await page.goto(`/inbox/${id}`);
  await expect(page.getByRole('listitem', { name: 'Question 2' })).not.toContainText('by the key');
  await page.keyboard.type('wAdd a photo.');
  await button(page, 'Please Redo').click();
  await button(page, 'Ask to Redo').click();
  await expect(page.getByText('Sent back to redo')).toBeVisible();

  const student = await page.context().newPage();
  await student.goto(url);
  await student
    .getByRole('group', { name: 'Show your working' })
    .getByLabel('Add photos')
    .setInputFiles({ name: 'working.png', mimeType: 'image/png', buffer: samplePicture });
  await button(student, 'Hand in again').click();
  await expect(student.getByRole('status')).toContainText('Handed in');
  await student.close();

  await button(page, 'Show the New Hand-in').click();
  await expect(page.locator('li[aria-current=true]')).toContainText('Show your working');
  await expect(page.getByRole('region', { name: 'Mark', exact: true })).toContainText('Add a photo.');
  await page.getByText(/^Attempt 1,/).click();
  await expect(page.getByText('Question 1 · 0 / 1')).toBeVisible();

  await button(page, 'By Question').click();
  await expect(page.getByRole('listitem', { name: 'Answer 1' })).toContainText(`${amara.fullName} · 1 file`);
  await page.getByRole('button', { name: /^Add a note/ }).click();
  await page.keyboard.type('Eighths');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Ink saved')).toBeVisible();
});

test('fast typing marks each essay as it was meant, with names hidden', async ({ teacherPage: page }) => {
  const { groupId } = await createClass(page);
  const id = await create(page, '/instances', { quick: homework, groupId, dueDate: inDays(7) });
  const links = await linksOf(page, id);
  for (const { fullName } of students)
    await handIn(
      page,
      links[fullName],
      { answer: 'It is a dagger of the mind.\n'.repeat(60) },
      { [`${fullName}.png`]: samplePicture },
    );

  await page.goto(`/inbox/${id}`);
  await expect(heading(page, amara.fullName)).toBeVisible();
  await page.keyboard.press('Space');
  await expect
    .poll(() => page.getByRole('region', { name: 'Hand-in' }).evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(0);
  for (const [score, feedback] of [
    ['7/10', 'Just so'],
    ['9', 'Really quick'],
    ['40%', 'Read 2.1 again'],
  ]) {
    await page.keyboard.type(`${score}\nw${feedback}`);
    await page.keyboard.press('Control+Enter');
  }
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect((await read(page, `/instances/${id}/recipients`)).items).toMatchObject([
    { status: 'done', score: 7, maxScore: 10, feedback: 'Just so' },
    { status: 'done', score: 9, feedback: 'Really quick' },
    { status: 'done', score: 4, feedback: 'Read 2.1 again' },
  ]);

  await page.getByLabel('Hide names').check();
  await expect(page.getByRole('heading', { name: /^Student \d$/ })).toBeVisible();
  expect(await page.content()).not.toMatch(/Okafor|Fischer|Lindqvist/);
  await checkScreen(page, 'desk-essay');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Hide or show names');
});
