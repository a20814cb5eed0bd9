import { samplePicture, sampleRecording, uniqueAddress } from '@chalkpost/testing';
import type { Page } from '@playwright/test';
import { create, homework, inDays } from './support/classroom';
import { expect } from './support/fixtures';
import { checkScreen, savePicture } from './support/screen-check';
import { test } from './support/students';
import { button, fill, heading, link } from './support/teacher-steps';

const photo = { name: 'IMG_2041.png', mimeType: 'image/png', buffer: samplePicture };
/** As a phone names them. */
const image = (number) => ({
  ...photo,
  name: 'image.png',
  buffer: Buffer.concat([samplePicture, Buffer.of(number)]),
});
const recording = { name: 'Reading aloud.wav', mimeType: 'audio/wav', buffer: sampleRecording };
const checklist = ['Read Act 2, Scene 1', 'Learn the first eight lines of the speech by heart'];

const answerBox = (page: Page) => page.getByLabel('Your answer');
const chooser = (page: Page) => page.getByLabel('Add photos, recordings or files');
const kept = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

test('scenario 19: a student’s text outlives a dropped network, and a sibling does not see it', async ({
  assign,
  openPhone,
  consoleWatch,
}) => {
  const [mia, leo] = [await assign('Mia Lee'), await assign('Leo Lee')];
  const essay = 'Is this a dagger? '.repeat(200);
  const page = await openPhone();
  consoleWatch.allow(/ERR_INTERNET_DISCONNECTED|status of 400/);
  await page.goto(mia.mail.link);
  await answerBox(page).fill(essay);

  await page.context().setOffline(true);
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toContainText('This did not get through');
  await checkScreen(page, 'student-offline');
  await page.context().setOffline(false);
  await page.reload();
  await expect(answerBox(page)).toHaveValue(essay);
  await checkScreen(page, 'student-restored');

  await page.goto(leo.mail.link);
  await expect(answerBox(page)).toHaveValue('');
  const miasCopy = await kept(page);
  expect(miasCopy.length).toBeGreaterThan(essay.length);
  for (const secret of ['dagger', mia.mail.link.slice(-20)]) expect(miasCopy).not.toContain(secret);
  await answerBox(page).fill('Leo’s own');
  await expect.poll(() => kept(page)).not.toBe(miasCopy);
  await page.reload();
  await button(page, 'Discard it').click();
  await expect(answerBox(page)).toHaveValue('');
  await expect.poll(() => kept(page)).toBe(miasCopy);

  await page.goto(mia.mail.link);
  await expect(answerBox(page)).toHaveValue(essay);
  await chooser(page).setInputFiles({ ...photo, buffer: Buffer.alloc(0) });
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toHaveText('“IMG_2041.png” is empty.');
  await page.reload();
  await expect(answerBox(page)).toHaveValue(essay);
  await chooser(page).setInputFiles(Array(11).fill(photo));
  await expect(page.getByRole('alert')).toHaveText('There can be at most 10 files.');

  await chooser(page).setInputFiles(photo);
  await button(page, 'Hand in').dblclick();
  await expect(page.getByRole('status')).toContainText('Handed in on time');
  await expect(page.getByRole('status')).toBeInViewport();
  await expect(link(page, photo.name)).toHaveCount(1);
  expect(await kept(page)).toBe('{}');
});

test('without JavaScript, a student saves a draft, hands in and changes the work', async ({
  assign,
  openPhone,
  consoleWatch,
}) => {
  const { mail } = await assign('Mia Lee', { type: 'checklist', checklist });
  const page = await openPhone({ javaScriptEnabled: false });
  consoleWatch.allow(/status of 400/);
  await page.goto(mail.link);
  await page.getByLabel(checklist[0]).check();
  await fill(page, { 'A note for your teacher (optional)': '\nLine eight is hard' });
  await chooser(page).setInputFiles({ ...photo, buffer: Buffer.alloc(0) });
  await button(page, 'Save draft').click();
  await expect(page.getByRole('alert')).toContainText('is empty');
  await savePicture(page, 'student-refused-360-light', true);

  await chooser(page).setInputFiles([photo, recording]);
  await button(page, 'Save draft').click();
  await expect(page.getByRole('status')).toContainText('Draft saved');
  await expect(page.getByLabel(checklist[0])).toBeChecked();
  await expect(page.getByLabel('A note')).toHaveValue('\nLine eight is hard');
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('Handed in on time');

  await page.getByText('Change your work').click();
  await page.getByRole('checkbox', { name: photo.name }).uncheck();
  await button(page, 'Hand in again').click();
  await expect(link(page, photo.name)).toHaveCount(0);
  await expect(link(page, recording.name)).toBeVisible();
});

for (const javaScriptEnabled of [true, false]) {
  test(`a page that was already open loses no newer work, ${javaScriptEnabled ? 'with' : 'without'} JavaScript`, async ({
    assign,
    openPhone,
    consoleWatch,
  }) => {
    const { mail } = await assign('Mia Lee', { type: 'file-upload' });
    const open = async () => {
      const page = await openPhone({ javaScriptEnabled });
      await page.goto(mail.link);
      return page;
    };
    const [laptop, phone, tablet] = [await open(), await open(), await open()];
    const handedIn = (page: Page) => page.locator('section', { hasText: 'What you handed in' });
    consoleWatch.allow(/status of 409/);
    await laptop.getByLabel('A note').fill('My essay');
    await button(laptop, 'Hand in').click();
    await expect(laptop.getByRole('alert')).toContainText('this homework asks for a file');
    await button(laptop, 'Hand in without a file').click();
    await expect(handedIn(laptop)).toContainText('My essay');

    await chooser(phone).setInputFiles([image(1), image(2)]);
    await button(phone, 'Hand in').click();
    await expect(handedIn(phone)).toContainText(/My essay.*image\.png.*image\.png \(2\)/);

    await tablet.getByLabel('A note').fill('A last thought');
    await button(tablet, 'Hand in').click();
    await expect(tablet.getByRole('group', { name: 'You have newer work' })).toContainText('My essay');
    if (javaScriptEnabled) await checkScreen(tablet, 'student-newer-work');
    await tablet.getByRole('button', { name: /^Hand in( again)?$/ }).click();
    await expect(handedIn(tablet)).toContainText(/My essay\s+A last thought.*image\.png \(2\)/);
  });
}

test('what a phone has kept goes beside newer work, and a chosen file can be removed', async ({
  assign,
  openPhone,
}) => {
  const { mail } = await assign('Mia Lee');
  const page = await openPhone();
  await page.goto(mail.link);
  await answerBox(page).fill('A scrap');
  await expect.poll(() => kept(page)).not.toBe('{}');
  await page.request.post(mail.link, { form: { answer: 'The essay' } });
  await page.reload();
  await expect(page.getByRole('status').last()).toContainText('A scrap');
  await expect(answerBox(page)).toHaveValue('The essay');

  for (const number of [1, 2, 3]) await chooser(page).setInputFiles(image(number));
  await button(page, 'Remove image.png (2)').click();
  await expect(page.getByRole('list', { name: 'Chosen files' }).locator('canvas')).toHaveCount(2);
  await checkScreen(page, 'student-scrap');
  await button(page, 'Add it').click();
  await button(page, 'Hand in again').click();
  await expect(page.getByText('Earlier version')).toBeVisible();
  await expect(page.locator('section')).toContainText(/The essay\s+A scrap.*image\.png.*image\.png \(2\)/);
  await expect(page.locator('section').getByRole('link')).toHaveCount(2);
  expect(await kept(page)).toBe('{}');
});

test('every state of the page is accessible and fits a phone', async ({
  assign,
  openPhone,
  teacherPage,
  consoleWatch,
}) => {
  const attachmentIds = [
    await create(teacherPage, '/files?name=The dagger speech, read aloud.wav', sampleRecording),
  ];
  const instructions = `## Before Friday\n\n1. Listen to the **recording**.\n2. Look up [dudgeon](https://school.example).\n\n> Is this a dagger which I see before me?`;
  const mia = await assign('Mia Lee', { type: 'checklist', checklist, instructions, attachmentIds });
  const page = await openPhone();
  const look = async (address, says, name) => {
    await page.goto(address);
    await expect(page.getByText(says, { exact: true })).toBeVisible();
    await checkScreen(page, `student-${name}`);
  };

  await look(mia.mail.link, 'Tick what you have done', 'checklist');
  await page.getByLabel(checklist[0]).check();
  await chooser(page).setInputFiles(photo);
  await page.getByLabel('Add another').setInputFiles(recording);
  await checkScreen(page, 'student-chosen');
  await button(page, 'Save draft').click();
  await expect(page.getByRole('status')).toContainText('Draft saved');
  await checkScreen(page, 'student-draft');
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('Handed in');
  await checkScreen(page, 'student-receipt');

  for (const [file, element, property] of [
    [photo, 'img', 'naturalWidth'],
    [recording, 'video', 'duration'],
  ]) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), link(page, file.name).click()]);
    await expect(tab.locator(element)).toHaveJSProperty(property, 1);
    await tab.close();
  }

  await mia.act('review', { feedback: 'A good start.\nPlease learn the lines too.', redo: true });
  await look(mia.mail.link, 'Please redo', 'redo');
  await button(page, 'Hand in again').click();
  await expect(page.getByRole('status')).toContainText('Handed in');
  await mia.act('review', { feedback: 'Beautifully read, Mia.', score: 9 });
  await look(mia.mail.link, 'Reviewed', 'reviewed');
  await look(mia.copy.link, 'Reviewed', 'guardian');

  const leo = await assign('Leo Lee', { type: 'file-upload' });
  await look(leo.mail.link, 'Add photos, recordings or files', 'upload');
  await look(
    /<(http[^>]+)>/.exec(leo.mail.headers.find(({ key }) => key === 'list-unsubscribe').value)[1],
    'Unsubscribe?',
    'unsubscribe',
  );
  await button(page, 'Unsubscribe').click();
  await expect(heading(page, 'You are unsubscribed')).toBeVisible();
  await checkScreen(page, 'student-unsubscribed');
  await leo.act('mark-done');
  await look(leo.mail.link, 'Done', 'ticked-off');

  const zoe = await assign('Zoe Park', { type: 'none' });
  await look(zoe.mail.link, 'Nothing to hand in', 'nothing');
  await zoe.act('cancel');
  await look(zoe.mail.link, 'Canceled', 'canceled');
  consoleWatch.allow(/status of 404/);
  await page.goto(`${zoe.mail.link}x`);
  await checkScreen(page, 'student-broken-link');
});

test('a student goes from one homework to all that is open, and hands in another, without JavaScript', async ({
  teacherPage,
  mailTo,
  openPhone,
}) => {
  const email = uniqueAddress('student');
  const personId = await create(teacherPage, '/people', { fullName: 'Mia Lee', email });
  await create(teacherPage, '/instances', { personId, quick: homework, dueDate: inDays(5) });
  const mail = await mailTo(email);
  const quick = { title: 'Spelling', instructions: 'Learn them.' };
  await create(teacherPage, '/instances', { personId, quick, dueDate: inDays(3) });
  await teacherPage.goto(`${mail.link}/all`);
  await checkScreen(teacherPage, 'student-open-work');

  const page = await openPhone({ javaScriptEnabled: false });
  await page.goto(mail.link);
  await link(page, 'All your open homework').click();
  await expect(page.getByRole('listitem')).toHaveText([/^Spelling/, /^Macbeth/]);
  await page.getByRole('link', { name: /^Spelling/ }).click();
  await answerBox(page).fill('Necessary');
  await button(page, 'Hand in').click();
  await expect(page.getByText('Handed in on time')).toBeVisible();
  await link(page, 'All your open homework').click();
  await expect(page.getByRole('listitem')).toHaveText([/^Macbeth/]);
});
