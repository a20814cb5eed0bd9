import type { Page } from '@playwright/test';
import { create, homework, ownOrigin, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, expectNotice, fill, goTo, link } from './support/teacher-steps';

const conflict = (page: Page, label: string) => page.getByRole('group', { name: `${label}: two versions` });

test('an open form keeps its draft when a second tab throws it away', async ({
  teacherPage: first,
  context,
}) => {
  const instructions = (page: Page) => page.getByLabel('Instructions', { exact: true });
  await goTo(first, 'Homework');
  await link(first, 'Create Homework').first().click();
  await instructions(first).fill('A long text');
  const second = await context.newPage();
  await second.goto(first.url());
  await expect(instructions(second)).toHaveValue('A long text');
  await button(second, 'Discard Draft').click();
  await instructions(second).fill('Another');

  const stored = () => first.evaluate(() => Object.values(localStorage).join());
  await expect.poll(stored).toMatch(/(?=.*A long text)(?=.*Another)/);
  for (const page of [first, second]) await page.reload();
  await expect(instructions(first)).toHaveValue('A long text');
  await expect(instructions(second)).toHaveValue('Another');
});

test('a second tab never undoes the first', async ({ teacherPage: first, context, consoleWatch }) => {
  const second = await context.newPage();
  const path = `/assignments/${await create(first, '/assignments', homework)}`;
  const instructions = (page: Page) => page.getByLabel('Instructions', { exact: true });
  const elsewhere = async (data: object) =>
    expect(await first.request.patch(`/api/v1${path}`, { data, headers: ownOrigin(first) })).toBeOK();
  const save = async (page: Page, notice = 'Assignment updated successfully') => {
    await button(page, 'Save Changes').click();
    await expectNotice(page, notice);
  };
  const edit = async (...pages: Page[]) => {
    for (const page of pages) {
      await link(page.getByRole('article'), 'Edit').click();
      await expect(instructions(page)).toBeVisible();
    }
  };
  await goTo(first, 'Homework');
  await second.goto('/homework');

  await test.step('changes to different fields both survive, and so does each tab’s draft', async () => {
    await edit(first, second);
    await fill(second, { 'Homework Title': 'Macbeth' });
    await fill(first, { Instructions: 'Read Act 3.' });
    await save(first);
    await second.reload();
    await expect(instructions(second)).toHaveValue('Read Act 3.');
    await save(second);
    expect(await read(first, path)).toMatchObject({ title: 'Macbeth', instructions: 'Read Act 3.' });
  });

  await test.step('a conflict shows both texts, also in a restored draft, and saves neither', async () => {
    await edit(first, second);
    await fill(first, { Instructions: 'Read Act 4.' });
    await fill(second, { Instructions: 'Learn the speech.' });
    await save(first);
    await second.reload();
    await button(second, 'Save Changes').click();
    await expect(second.locator(':focus')).toContainText(/Read Act 4\..*Learn the speech\./);
    await checkScreen(second, 'edit-conflict');
    expect((await read(first, path)).instructions).toBe('Read Act 4.');
    await button(conflict(second, 'Instructions'), 'Keep Both').click();
    await save(second);
    expect((await read(first, path)).instructions).toBe('Read Act 4.\n\nLearn the speech.');
  });

  await test.step('a change that comes just before the request is not missed', async () => {
    consoleWatch.allow(/status of 412 .*\/assignments/);
    await edit(first);
    await fill(first, { 'Homework Title': 'Mine' });
    await first.route(`**${path}`, async (route) => {
      if (route.request().method() === 'PATCH') await elsewhere({ title: 'Theirs' });
      await route.continue();
    });
    await button(first, 'Save Changes').click();
    await expect(first.locator(':focus')).toContainText(/Theirs.*Mine/);
    await first.unrouteAll({ behavior: 'wait' });
    await button(conflict(first, 'Title'), 'Use Saved').click();
    await expect(first.getByLabel('Homework Title')).toHaveValue('Theirs');
  });

  await test.step('Cancel drops the text for good', async () => {
    await fill(first, { 'Homework Title': 'A false start' });
    await link(first, 'Cancel').click();
    await expect(card(first, 'Theirs')).toBeVisible();
    await edit(first);
    await expect(first.getByLabel('Homework Title')).toHaveValue('Theirs');
    await expect(button(first, 'Discard Draft')).toBeHidden();
  });

  await test.step('templates and branding keep what is not saved yet', async () => {
    for (const page of [first, second]) {
      await page.goto('/homework/templates');
      await page.getByRole('radio', { name: 'Reminder' }).check();
    }
    await fill(first, { Greeting: 'Hello again,', Color: '#123456' });
    await fill(second, { 'Sign-off': 'Thank you' });
    await button(second, 'Save Templates').click();
    await expectNotice(second, 'Your templates have been saved.');

    await goTo(first, 'Homework');
    await link(first, 'Templates & Branding').click();
    await expect(first.getByLabel('Greeting')).toHaveValue('Hello again,');
    await expect(first.getByLabel('Color', { exact: true })).toHaveValue('#123456');
    await button(first, 'Save Templates').click();
    await expectNotice(first, 'Your templates have been saved.');
    expect((await read(first, '/templates')).reminder).toEqual({
      subject: null,
      greeting: 'Hello again,',
      signOff: 'Thank you',
    });
    await expect(first.getByText('Not saved yet')).toHaveCount(1);
  });
});
