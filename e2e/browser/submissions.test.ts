import { sampleRecording } from '@chalkpost/testing';
import { create, createClass, homework, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, heicPhoto, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, link } from './support/teacher-steps';

const [amara, leo, mia] = students;

test('hand-ins are read with their files and returned, and a newer one is not reviewed unseen', async ({
  teacherPage: page,
  consoleWatch,
  smtp,
}) => {
  const zoe = `Zoe ${markup}`;
  const { groupId } = await createClass(page);
  const zoeId = await create(page, '/people', {
    fullName: zoe,
    email: 'zoe@example.org',
    groupIds: [groupId],
  });
  await page.goto('/submissions');
  await expect(page.getByText('Nothing to review')).toBeVisible();
  const photo = await page.screenshot();

  const quick = { ...homework, type: 'checklist', checklist: ['Read the scene', `Quote ${markup}`] };
  const id = await create(page, '/instances', { quick, groupId, dueDate: inDays(7) });
  const links = await linksOf(page, id);
  await handIn(page, links[amara.fullName], { answer: 'The dagger is real to him.', 'tick-0': 'on' });
  await handIn(page, links[leo.fullName], { answer: 'First try', 'tick-0': 'on', 'tick-1': 'on' });
  const files = {
    [`page ${markup}.png`]: photo,
    'reading.wav': sampleRecording,
    'IMG_0042.heic': heicPhoto(),
    'essay.html': Buffer.from(markup),
  };
  await handIn(page, links[zoe], { answer: `Line one\n${markup}`, 'tick-1': 'on' }, files);
  await expect(page.getByRole('article')).toHaveCount(3);
  await checkScreen(page, 'submissions-received');

  await test.step('the link in the teacher’s mail opens the hand-in, with its files in place', async () => {
    await page.goto(`/submissions?instance=${id}&person=${zoeId}`);
    const full = dialog(page, `Hand-in from ${zoe}`);
    await expect(full).toContainText(`Line one ${markup}`);
    await expect(full.getByRole('img', { name: `page ${markup}.png` })).toHaveJSProperty(
      'naturalWidth',
      1280,
    );
    await expect(full.locator('audio')).toHaveJSProperty('duration', 1);
    await expect(full).toContainText('This browser cannot show this HEIC picture');
    await expect(link(full, 'essay.html')).toHaveAttribute('href', /download=true$/);
    await expect(full.getByRole('img', { name: 'Not ticked' })).toHaveCount(1);
    await checkScreen(page, 'review-files');
    await page.keyboard.press('ArrowRight');
    await expect(dialog(page, `Hand-in from ${leo.fullName}`)).toContainText('First try');
  });

  await test.step('keys that turn the pager stay in the feedback, which is mailed', async () => {
    const feedback = page.getByLabel('Feedback', { exact: true });
    await feedback.pressSequentially('Ok, just quote more');
    await feedback.press('ArrowLeft');
    await expect(dialog(page, `Hand-in from ${leo.fullName}`)).toBeVisible();
    await button(page, 'Save for Reuse').click();
    await expectNotice(page, 'Comment saved');
    await page.getByLabel('Please redo').check();
    await fill(page, { 'Redo By': inDays(12) });
    await button(page, 'Save and Next').dblclick();
    await expectNotice(page, `Returned to ${leo.fullName} to redo`);
    await expect.poll(() => smtp.to(leo.email).at(-1)?.text).toContain('Ok, just quote more');
  });

  await test.step('a newer hand-in is not reviewed unseen', async () => {
    const full = dialog(page, `Hand-in from ${amara.fullName}`);
    await button(full, 'Saved Comments').click();
    await expect(button(full, 'Ok, just quote more')).toBeVisible();
    await checkScreen(page, 'saved-comments');
    await button(full, 'Ok, just quote more').click();
    await fill(full, { Score: '8' });
    await handIn(page, links[amara.fullName], { answer: 'On second thoughts, it is not.' });
    await expect(full).toContainText('has handed in again since you opened this');
    await expect(full).toContainText('The dagger is real to him.');
    consoleWatch.allow(/status of 409 .*\/review$/);
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('alert')).toContainText('Look at it first');
    await button(full, 'Show the New Hand-in').click();
    await expect(full).toContainText('On second thoughts');
    await expect(page.getByRole('alert')).toBeHidden();
    await button(full, 'Send Feedback').click();
    await expectNotice(page, `Feedback saved for ${amara.fullName}`);
  });

  const opener = button(card(page, zoe), 'View Full');
  await opener.press('Enter');
  await expect(dialog(page, `Hand-in from ${zoe}`)).toContainText('Line one');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await page.getByRole('tab', { name: 'Pending' }).click();
  await expect(card(page, leo.fullName)).toContainText('To redo');
  await expect(card(page, mia.fullName)).toContainText(/[67] days remaining/);
  await checkScreen(page, 'submissions-pending');
});
