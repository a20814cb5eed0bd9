import type { Page } from '@playwright/test';
import { create, createClass, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, fill, goTo, link } from './support/teacher-steps';

const [amara] = students;

async function drawLogo(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 380, height: 96 });
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser cannot draw');
    pen.fillStyle = '#14213d';
    pen.arc(48, 48, 40, 0, 2 * Math.PI);
    pen.fill();
    pen.font = 'bold 52px serif';
    pen.fillText('Elm Park', 108, 66);
    return canvas.toDataURL();
  });
  return {
    name: 'crest.png',
    mimeType: 'image/png',
    buffer: Buffer.from(address.replace(/^.*,/, ''), 'base64'),
  };
}

test('a teacher’s words, logo and colour show in the previews, the mail and the student’s page', async ({
  teacherPage: page,
  context,
  mailTo,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 400 .*\/templates/);
  const { groupId, assignmentId } = await createClass(page);
  await goTo(page, 'Homework');
  await link(page, 'Templates & Branding').click();
  const preview = page.getByRole('region', { name: 'Preview' });
  const letter = page.frameLocator('iframe');
  await expect(letter.getByText('Hi Alex Example,')).toBeVisible();

  await fill(page, {
    Subject: 'English: {title}',
    'Sign-off': 'Good luck!\n{teacher}',
    Greeting: 'Dear {first_name},',
  });
  await expect(letter.getByText('Dear Alex,')).toBeVisible();
  await expect(preview).toContainText('English: Adding fractions');
  await page.getByRole('radio', { name: 'Reminder' }).check();
  await expect(preview).toContainText('Reminder for Alex Example');
  await page.getByRole('radio', { name: 'Homework' }).check();
  await button(page, 'Save Templates').click();
  await expectNotice(page, 'Your templates have been saved.');

  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles({ name: 'crest.png', mimeType: 'image/png', buffer: Buffer.from('<svg/>') });
  await expect(page.getByRole('alert')).toContainText('is not a PNG, JPEG or GIF');
  await chooser.setInputFiles(await drawLogo(page));
  await fill(page, { Color: '#fff7a8' });
  await expect(letter.getByRole('img')).toHaveJSProperty('naturalWidth', 380);
  await expect(letter.getByText('Open and hand in')).toHaveCSS('background-color', 'rgb(255, 247, 168)');
  await button(page, 'Save Branding').click();
  await expectNotice(page, 'Your branding has been saved.');

  await page.goto('/homework/create-assignment');
  await fill(page, { 'Homework Title': 'Sonnets', Instructions: 'Read two.' });
  await button(page, 'Preview Email').click();
  await expect(dialog(page, 'Email Preview')).toContainText('English: Sonnets');
  await expect(letter.getByRole('img')).toHaveJSProperty('naturalWidth', 380);
  await page.keyboard.press('Escape');

  await create(page, '/instances', { groupId, assignmentId, dueDate: inDays(3) });
  const mail = await mailTo(amara.email);
  expect(mail.text).toContain('Dear Amara,');
  await chooseFromMenu(page, 'Account menu', 'Templates & Branding');
  await expect(page.getByLabel('Greeting')).toHaveValue('Dear {first_name},');

  const student = await context.newPage();
  for (const [name, color, fill] of [
    ['light', '#fff7a8', 'rgb(255, 247, 168)'],
    ['dark', '#0a0a23', 'rgb(10, 10, 35)'],
  ] as const) {
    await page.getByLabel('Pick a color').fill(color);
    await button(page, 'Save Branding').click();
    await expectNotice(page, 'Your branding has been saved.');
    await expect(letter.getByText('Open and hand in')).toHaveCSS('background-color', fill);
    if (name === 'light') await checkScreen(page, 'templates');
    await student.goto(mail.link);
    await expect(student.getByRole('img')).toHaveJSProperty('naturalWidth', 380);
    await expect(student.getByRole('button', { name: /^Hand in/i })).toHaveCSS('background-color', fill);
    await checkScreen(student, `student-${name}-brand`);
  }
});
