import { create, createClass, groupName, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { linksOf, markup, textFile } from './support/hand-ins';
import { loseNextAnswer } from './support/lost-answer';
import { checkScreen, phone } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, goTo, link } from './support/teacher-steps';

const [amara] = students;

test('a checklist with files outlives a reload, is previewed, and shows as it was written', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  const title = `Practice ${markup}`;
  const fileName = `notes ${markup}.txt`;
  consoleWatch.allow(/ERR_CONNECTION_RESET .*\/files/);
  await createClass(page);
  await page.goto('/homework/create-assignment');
  await fill(page, {
    'Homework Title': title,
    Instructions: `Play **slowly**.\n\n- ${markup}\n- Then faster`,
  });
  await page.getByLabel('Type').selectOption('Checklist');
  await fill(page, { 'Checklist Items': `Scales\n\n${markup}` });

  const chooser = page.locator('input[type=file]');
  await page.route('**/api/v1/files?*', (route) => route.abort('connectionreset'), { times: 1 });
  await chooser.setInputFiles(textFile(fileName));
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await expect(button(page, 'Create Homework')).toBeDisabled();
  await button(page, `Try ${fileName} again`).click();
  await expect(link(page, fileName)).toBeVisible();

  const files = page.getByRole('group', { name: 'Attachments' });
  await chooser.setInputFiles([...Array(10).keys()].map((number) => textFile(`${number}.txt`)));
  await expect(page.getByRole('alert')).toHaveText('Homework can have at most 10 files.');
  await expect(files.getByRole('link')).toHaveCount(10);
  for (let number = 1; number < 9; number++) await button(page, `Remove ${number}.txt`).click();
  await checkScreen(page, 'create-checklist');

  await page.reload();
  await expect(files.getByRole('link')).toHaveText([fileName, '0.txt']);
  await button(page, 'Preview Email').click();
  await expect(dialog(page, 'Email Preview')).toBeVisible();
  await page.reload();
  const mail = page.frameLocator('iframe');
  await expect(mail.locator('strong', { hasText: 'slowly' })).toBeVisible();
  await expect(dialog(page, 'Email Preview')).toContainText(title);
  await checkScreen(page, 'mail-preview');
  await page.keyboard.press('Escape');
  await button(page, 'Create Homework').dblclick();
  await expectNotice(page, 'Homework created successfully!');

  await expect(card(page, title)).toContainText(`Play slowly. • ${markup} • Then faster`);
  await link(card(page, title), 'View Details').click();
  const instructions = page.getByRole('region', { name: 'Instructions' });
  await expect(instructions.locator('strong')).toHaveText('slowly');
  await expect(instructions.getByRole('listitem')).toContainText([
    markup,
    'faster',
    'Scales',
    markup,
    fileName,
  ]);
  await checkScreen(page, 'details-unsent');
  const download = page.waitForEvent('download');
  await link(page, '0.txt').click();
  expect((await download).suggestedFilename()).toBe('0.txt');
});

test('quick homework keeps its times over a lost answer and a reload, and goes once, with a copy to the guardian', async ({
  teacherPage: page,
  consoleWatch,
  smtp,
}) => {
  consoleWatch.allow(/ERR_CONNECTION_RESET .*\/instances$/);
  await createClass(page);
  await goTo(page, 'People');
  await button(page, `Options for ${amara.fullName}`).click();
  await page.getByRole('menuitem', { name: 'Edit Name' }).click();
  await fill(page, { "Guardian's Email": 'ngozi.okafor@example.org' });
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'has been updated');

  const openQuick = () => page.getByRole('button', { name: 'Send Quick Homework' }).click();
  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await openQuick();
  await fill(page, { 'Homework Title': 'Trip', Instructions: 'Bring boots.' });
  await fill(page, { 'Due Date': inDays(3), 'Due Time': '16:00' });
  await page.getByLabel('Type').selectOption('Nothing to hand in');
  await button(page, 'Preview Email').click();
  await expect(page.frameLocator('iframe').getByText('16:00').first()).toBeVisible();
  await page.goBack();
  await expect(dialog(page, 'Email Preview')).toBeHidden();
  await loseNextAnswer(page, '/instances');
  await button(page, 'Send Homework').click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await expectNotice(page, 'Failed to create and send assignment');

  await button(page, 'Preview Email').click();
  await expect(page).toHaveURL(/preview/);
  await page.reload();
  await expect(page).not.toHaveURL(/preview/);
  await expect(page.getByLabel('Due Time')).toHaveValue('16:00');
  await button(page, 'Send Homework').click();
  await expectNotice(page, 'for immediate delivery');
  const { items } = await read(page, '/instances');
  expect(items).toMatchObject([{ type: 'none' }]);
  expect((await smtp.waitFor('ngozi.okafor@example.org')).text).toContain('Bring boots.');
});

test('sums, code, Arabic and a wide table read the same while typing, in the list and for the student', async ({
  teacherPage: page,
}) => {
  const months = 'January February March April May June July August'.split(' ');
  const table = [months, months.map(() => '--:'), months.map(() => '1,250')].map((row) => row.join('|'));
  const instructions = [
    'Expand **2*3*4** and (a+b)*(c+d)*(e+f). See www.example.org',
    '  345\n+ 128\n-----',
    'def __init__(self):\n    print(1)',
    'اقرأ الفصل 3 (صفحة 12).',
    '- Answer in English\n- السؤال الأول؟',
    table.join('\n'),
  ].join('\n\n');
  const expectAsTyped = async (shown) => {
    await expect(shown).toContainText('Expand 2*3*4 and (a+b)*(c+d)*(e+f)');
    expect(await shown.innerText()).toMatch(/ {2}345\n\+ 128\n-----\s+def __init__\(self\):\n\s{4}print/);
    await expect(shown.getByText('اقرأ')).toHaveCSS('direction', 'rtl');
    await expect(shown.getByText('Answer in English')).toHaveCSS('direction', 'ltr');
    await expect(shown.getByRole('link', { name: 'www.example.org' })).toBeVisible();
    await page.setViewportSize(phone);
    if (page.url().endsWith('/create-assignment'))
      await page.getByRole('radio', { name: 'Student’s View' }).check();
    expect(await shown.locator('.scrolls').evaluate((box) => box.scrollWidth > box.clientWidth)).toBe(true);
  };

  const { groupId } = await createClass(page);
  await page.goto('/homework/create-assignment');
  await fill(page, { 'Homework Title': 'Sums', Instructions: instructions });
  await expectAsTyped(page.getByRole('group', { name: 'As students see it' }));
  await checkScreen(page, 'create-preview');
  await button(page, 'Create Homework').click();
  await expect(card(page, 'Sums')).toContainText('Expand 2*3*4 and (a+b)*(c+d)*(e+f)');

  const quick = { title: 'Sums', instructions };
  const instanceId = await create(page, '/instances', { quick, groupIds: [groupId], dueDate: inDays(7) });
  await page.goto((await linksOf(page, instanceId))[amara.fullName]);
  await expectAsTyped(page.getByRole('article'));
  await checkScreen(page, 'student-formatting');
});
