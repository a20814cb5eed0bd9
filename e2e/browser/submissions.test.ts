import { sampleRecording } from '@chalkpost/testing';
import { create, createClass, homework, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, heicPhoto, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, link } from './support/teacher-steps';

const [amara, leo, mia] = students;

test('hand-ins are read, reviewed and returned, and those still owed are followed up', async ({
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
  await expect(page.getByRole('tab')).toHaveText(['Received', 'Pending']);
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

  await test.step('feedback outlives a dropped network and a reload', async () => {
    const feedback = page.getByLabel('Feedback', { exact: true });
    await feedback.pressSequentially('Ok, just quote more');
    await feedback.press('ArrowLeft');
    await expect(dialog(page, `Hand-in from ${leo.fullName}`)).toBeVisible();
    await button(page, 'Save for Reuse').click();
    await expectNotice(page, 'Comment saved');
    await page.getByLabel('Please redo').check();
    await fill(page, { 'Redo By': inDays(12) });
    consoleWatch.allow(/ERR_INTERNET_DISCONNECTED .*\/review$/);
    await page.route('**/review', (route) => route.abort('internetdisconnected'), { times: 1 });
    await button(page, 'Save and Next').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.reload();
    await expect(feedback).toHaveValue('Ok, just quote more');
    await expect(page.getByLabel('Redo By')).toHaveValue(inDays(12));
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
    await checkScreen(page, 'review-feedback');
    await full.getByRole('button', { name: 'Delete the comment' }).click();
    await expect(full).toContainText('No saved comments yet');
    await button(full, 'Send Feedback').click();
    await expectNotice(page, `Feedback saved for ${amara.fullName}`);
  });

  await button(card(page, zoe), 'Mark Reviewed').click();
  await expectNotice(page, `Marked as reviewed for ${zoe}`);
  await expect(page.getByText('Nothing to review')).toBeVisible();
  await page.getByRole('radio', { name: 'Reviewed' }).click();
  await page.reload();
  await expect(page.getByRole('article')).toContainText(['Score 8', zoe]);

  await page.getByRole('tab', { name: 'Pending' }).click();
  await expect(card(page, leo.fullName)).toContainText('To redo');
  await expect(card(page, mia.fullName)).toContainText(/[67] days remaining/);
  await button(card(page, mia.fullName), 'Send Reminder').dblclick();
  await expectNotice(page, `Reminder queued for ${mia.fullName}`);
  await expect(card(page, mia.fullName)).toContainText('Reminded just now');
  await checkScreen(page, 'submissions-pending');
  await button(card(page, mia.fullName), 'Mark Done').dblclick();
  await expect(page.getByRole('article')).toContainText([leo.fullName]);
  await expect(card(page, mia.fullName)).toBeHidden();
  await page.getByRole('radio', { name: 'Missed' }).click();
  await expect(page.getByText('Nothing was missed')).toBeVisible();
});

test('the keyboard goes on past the end of a page, and a failed list can be tried again', async ({
  teacherPage: page,
  consoleWatch,
  smtp,
}) => {
  const groupId = await create(page, '/groups', { name: 'Choir' });
  const names = [...Array(26).keys()].map((number) => `Singer ${number}`);
  await Promise.all(
    names.map((fullName, number) =>
      create(page, '/people', { fullName, email: `singer${number}@example.org`, groupIds: [groupId] }),
    ),
  );
  await create(page, '/people', { fullName: 'Zed', email: 'zed@example.org', groupIds: [groupId] });
  smtp.refuse = (address) => (address === 'zed@example.org' ? '550 5.1.1 No such user' : undefined);
  const links = await linksOf(
    page,
    await create(page, '/instances', { quick: homework, groupId, dueDate: inDays(7) }),
  );
  await Promise.all(names.map((_, number) => smtp.waitFor(`singer${number}@example.org`)));
  for (const name of names) await handIn(page, links[name], { answer: 'La' });

  consoleWatch.allow(/status of 400 .*\/submissions/);
  await page.route('**/api/v1/submissions?*', (route) =>
    route.fulfill({ status: 400, json: { detail: 'No' } }),
  );
  await page.goto('/submissions');
  await expect(page.getByRole('alert')).toContainText('Failed to fetch submissions');
  await page.unrouteAll();
  await button(page, 'Try Again').click();

  await expect(page.getByRole('article')).toHaveCount(24);
  const opener = button(card(page, 'Singer 2'), 'View Full');
  await opener.press('Enter');
  for (const name of ['Singer 1', 'Singer 0']) {
    await expect(button(page, 'Next')).toBeEnabled();
    await page.keyboard.press('j');
    await expect(dialog(page, `Hand-in from ${name}`)).toBeVisible();
  }
  await expect(button(page, 'Next')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await link(card(page, 'Singer 2'), homework.title).click();
  await expect(page.getByRole('region', { name: 'Communication Log' })).toContainText('and 24 others');
  await page.getByLabel('Show only those it has not reached').check();
  await expect(page.getByRole('list', { name: 'Recipients' }).getByRole('listitem')).toHaveText([/Zed/]);
});
