import { samplePicture } from '@chalkpost/testing';
import type { Page } from '@playwright/test';
import { questions, worksheet } from '../support/sample-worksheet';
import { create } from './support/classroom';
import { expect } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { test } from './support/students';
import { button } from './support/teacher-steps';

const photo = { name: 'working.png', mimeType: 'image/png', buffer: samplePicture };
const box = (page: Page, number: number) => page.getByRole('textbox', { name: `Question ${number}` });
const chooser = (page: Page) =>
  page.getByRole('group', { name: 'Show your working' }).getByLabel('Add photos');
const kept = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

/** Waits until the browser's own copy has it. */
async function enter(page: Page, action: () => Promise<void>) {
  const before = await kept(page);
  await action();
  await expect.poll(() => kept(page)).not.toBe(before);
}

test('without JavaScript, Enter only saves a draft, and a worksheet is handed in', async ({
  assign,
  openPhone,
}) => {
  const { mail } = await assign('Mia Lee', worksheet);
  const page = await openPhone({ javaScriptEnabled: false });
  await page.goto(mail.link);
  await page.getByLabel('Lima').check();
  for (const name of ['2', '7']) await page.getByRole('checkbox', { name, exact: true }).check();
  await box(page, 5).fill('\nIt has\nno answer');
  await chooser(page).setInputFiles(photo);
  await box(page, 1).fill('3 1/2');
  await box(page, 1).press('Enter');
  await expect(page.getByRole('status')).toContainText('Draft saved');
  await expect(box(page, 5)).toHaveValue('\nIt has\nno answer');

  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText(/Handed in on time.*questions 4 and 6/);
  await expect(page.locator('section')).toContainText(
    /3 1\/2.*Lima.*27.*Not answered.*no answer.*working\.png/s,
  );
});

test('answers outlive a reload, a correction and newer work', async ({ assign, openPhone, teacherPage }) => {
  const { id, mail } = await assign('Mia Lee', worksheet);
  const page = await openPhone();
  await page.goto(mail.link);
  await enter(page, () => box(page, 1).fill('3.5'));
  await box(page, 1).press('Enter');
  await expect(page.getByLabel('Lima')).toBeFocused();
  await enter(page, () => page.getByLabel('Lima').check());
  await enter(page, () => box(page, 5).fill('My essay'));
  await page.reload();
  await expect(page.getByRole('status')).toContainText('This device kept what you had not sent');
  await expect(page.getByLabel('Lima')).toBeChecked();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  expect(await kept(page)).not.toContain('essay');

  await page.request.post(mail.link, { form: { 'q-sum': '4', 'q-word': 'numerator', intent: 'draft' } });
  await create(teacherPage, `/instances/${id}/correct`, {
    questions: questions.filter(({ id }) => id !== 'why'),
  });
  await page.reload();
  await expect(page.locator('#kept')).toContainText(
    /Question 1: 3\.5\sA question that was taken out: My essay/,
  );
  await expect(box(page, 1)).toHaveValue('4');
  await checkScreen(page, 'student-worksheet-kept');
  await button(page, 'Use them').click();
  await button(page, 'Hand in').click();
  await expect(page.locator('section')).toContainText(/3\.5.*Lima.*numerator.*taken out: My essay/s);
  expect(await kept(page)).toBe('{}');
});

test('each state of a worksheet is accessible and fits a phone', async ({
  assign,
  openPhone,
  teacherPage,
  consoleWatch,
}) => {
  const rubric = [{ id: 'example', text: 'Gives an example', points: 2, questionId: 'why' }];
  const mia = await assign('Mia Lee', { ...worksheet, rubric });
  const page = await openPhone();
  await page.goto(mia.copy.link);
  await checkScreen(page, 'student-worksheet-guardian');
  await page.goto(mia.mail.link);
  await box(page, 1).fill('3 1/2');
  await page.getByLabel('Cusco').check();
  await box(page, 5).fill('No number times 0 gives 6.');
  await page.getByRole('radio', { name: '4' }).check();
  await chooser(page).setInputFiles(photo);
  await checkScreen(page, 'student-worksheet');

  consoleWatch.allow(/status of 409/);
  await page.request.post(mia.mail.link, { form: { 'q-sum': '4', intent: 'draft' } });
  await button(page, 'Hand in').click();
  await expect(page.getByRole('group', { name: 'You have newer work' })).toContainText('Question 1: 4');
  await page.getByLabel('Keep only what I wrote').check();
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('questions 3 and 4');
  await checkScreen(page, 'student-worksheet-receipt');

  await mia.act('marks', {
    questionId: 'why',
    rubricItemIds: ['example'],
    comment: 'And what about $0 \\div 0$?',
  });
  await mia.act('marks', { questionId: 'working', points: 2 });
  await mia.act('review', { feedback: 'A good start, Mia.' });
  await create(teacherPage, `/instances/${mia.id}/release`, { showKey: true });
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Score 6 / 10');
  await expect(page.locator('section')).toContainText(
    /Cusco.*Right answer: Lima.*Gives an example.*working\.png/s,
  );
  await checkScreen(page, 'student-worksheet-returned');
});
