import { read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, fill } from './support/teacher-steps';

const gift = ['The Sun is a star. {T}', 'Match them. {=Io -> Jupiter =Titan -> Saturn =Moon -> Earth}'].join(
  '\n\n',
);
const dot =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('a worksheet is written with the toolbar, a pasted list and a file, beside the student’s view', async ({
  teacherPage: page,
}) => {
  const view = page.getByRole('group', { name: 'Questions as students see them' });
  const first = page.getByRole('group', { name: 'Question 1', exact: true });
  const prompt = first.getByLabel('Question', { exact: true });
  await page.goto('/homework/create-assignment');
  await fill(page, { 'Homework Title': 'Planets', Instructions: 'Answer **all** the questions.' });
  await page.getByLabel('Type').selectOption('Worksheet');

  await button(page, 'Add Question').click();
  await expect(prompt).toBeFocused();
  await page.keyboard.type('Work out ');
  await page.keyboard.press('Control+b');
  await page.keyboard.press('Control+z');
  for (const key of ['Shift+Tab', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await button(first, 'Square root').click();
  await expect(prompt).toBeFocused();
  await page.keyboard.type('49');
  await expect(prompt).toHaveValue('Work out $\\sqrt{49}$');
  await expect(view.locator('msqrt')).toHaveText('49');

  await page.keyboard.press('End');
  await button(first, 'Picture or recording').click();
  const choosing = page.waitForEvent('filechooser');
  await button(first, 'From this device').click();
  await (
    await choosing
  ).setFiles({ name: 'a square.png', mimeType: 'image/png', buffer: Buffer.from(dot, 'base64') });
  await expect(view.getByRole('img', { name: 'a square' })).toHaveJSProperty('naturalWidth', 1);
  await first.getByLabel('Answered With').selectOption('Number');
  await fill(first, { 'Accepted Answers': '7', Points: '2' });

  await button(page, 'Paste a List').click();
  await fill(page, { 'Numbered Questions': '1. Which planet is largest?\na) Mars\n*b) Jupiter' });
  await button(page, 'Add 1 Question').click();
  await fill(page, { 'Option 1': markup });
  await expect(view).toContainText(markup);

  await button(page, 'Import a File').click();
  const importing = dialog(page, 'Import a File');
  await importing
    .locator('input[type=file]')
    .setInputFiles({ name: 'space.gift', mimeType: 'text/plain', buffer: Buffer.from(gift) });
  await expect(importing.getByRole('list', { name: 'Skipped' })).toContainText(/Question 2 .*match/i);
  await checkScreen(page, 'worksheet-import');
  await button(importing, 'Add 1 Question').dblclick();

  await page.getByRole('button', { name: /^2\. Which planet/ }).press('Enter');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(page.getByRole('button', { name: /^3\. Which planet/ })).toBeFocused();
  await button(page.getByRole('group', { name: 'Question 3', exact: true }), 'Formula').click();
  await button(page, 'Set Up Marking').click();
  await button(page, 'Add Rubric Item').click();
  await fill(page, { 'Rubric item 1': 'No working', 'Points of rubric item 1': '-1' });
  await checkScreen(page, 'worksheet-editor');

  await button(page, 'Create Homework').click();
  await expectNotice(page, 'Homework created successfully!');
  await expect(card(page, 'Planets')).toContainText(/3 questions.*Out of 4/);
  const { items } = await read(page, '/assignments');
  expect(await read(page, `/assignments/${items[0].id}`)).toMatchObject({
    questions: [{ accepted: ['7'] }, { prompt: 'The Sun is a star.' }, { accepted: ['Jupiter'] }],
    rubric: [{ text: 'No working', points: -1 }],
  });
});
