import type { Locator, Page } from '@playwright/test';
import { create, inDays, read } from './support/classroom';
import { countClicks } from './support/clicks';
import { expect, test } from './support/fixtures';
import { loseNextAnswer } from './support/lost-answer';
import { checkScreen, desktop, phone } from './support/screen-check';
import { button, expectNotice, heading, link } from './support/teacher-steps';

const classes = {
  '7A Maths': ['Amara Okafor', 'Leo Fischer', 'Mia Lindqvist'],
  '7B Maths': ['Noor Haddad', 'Tom Reid'],
  '8A Maths': ['Ivy Novák', 'Omar Said'],
  '9C Maths': ['Priya Nair', 'Sam Byrne'],
  '10 Further Maths': ['Wen Zhao', 'Zoë Marsh'],
};
const privatePupils = ['Clara Voss', 'Ben Adeyemi'];
const library = [
  'Long division',
  'Angles in a triangle',
  'Prime factors',
  'Ratio and proportion',
  'Negative numbers',
];

const addressOf = (name: string) =>
  `${name.split(' ')[1].normalize('NFD').replace(/\W/g, '')}@example.org`.toLowerCase();

async function furnish(page: Page) {
  const ids: Record<string, string> = {};
  const add = async (fullName: string, groupIds: string[]) =>
    (ids[fullName] = await create(page, '/people', { fullName, email: addressOf(fullName), groupIds }));
  for (const [name, pupils] of Object.entries(classes)) {
    ids[name] = await create(page, '/groups', { name });
    for (const pupil of pupils) await add(pupil, [ids[name]]);
  }
  for (const pupil of privatePupils) await add(pupil, []);
  for (const title of library)
    ids[title] = await create(page, '/assignments', { title, instructions: 'Do the exercises.' });
  for (const name of ['Number basics', 'Exam revision']) {
    const steps = library
      .slice(0, 3)
      .map((title, week) => ({ assignmentId: ids[title], daysAfterStart: week * 7 }));
    ids[name] = await create(page, '/plans', { name, steps });
  }
  return ids;
}

/** Does a job from the dashboard, and returns how many clicks it took. */
async function clicksFor(page: Page, notice: string, job: () => Promise<void>) {
  await expect(heading(page, 'Dashboard')).toBeVisible();
  const clicks = await countClicks(page);
  const send = link(page, 'Send homework').first();
  await expect(send).toBeInViewport();
  await send.click();
  await expect(page.getByLabel('Homework Title')).toBeFocused();
  await job();
  await expectNotice(page, notice);
  return clicks();
}

async function write(page: Page, title: string) {
  await page.keyboard.type(title);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Page 12.');
}

const tick = (page: Page, name: string): Promise<void> =>
  page.getByRole('checkbox', { name, exact: true }).click();

const daysOf = (page: Page, group: string): Locator =>
  page.getByRole('radiogroup', { name: `Due day of ${group}` }).getByRole('radio');

async function giveEachClassADay(page: Page) {
  for (const [place, group] of Object.keys(classes).entries()) await daysOf(page, group).nth(place).click();
}

/** Each sending of the homework as its groups and the days from today until it is due, the soonest first. */
async function sendingsOf(page: Page, title: string) {
  const day = (time) => Date.parse(new Date(time).toLocaleDateString('en-CA', { timeZone: 'Europe/London' }));
  const { items } = await read(page, `/instances?search=${title}&sort=dueDate&direction=asc`);
  expect(new Set(items.map(({ assignmentId }) => assignmentId)).size).toBe(1);
  return items.map(({ groups, dueDate, createdAt }) => [
    groups.map(({ name }) => name).join(),
    (day(dueDate) - day(createdAt)) / 86_400_000,
  ]);
}

const oneDayEach = Object.keys(classes).map((group, place) => [group, place + 1]);
const copiesOf = async (page: Page, title: string) =>
  (await read(page, `/assignments?search=${title}`)).items;

test('a teacher’s daily jobs take few clicks', async ({ teacherPage: page, smtp, teacher }) => {
  const ids = await furnish(page);
  const expectMail = (names: string[], text: string) =>
    expect
      .poll(() =>
        names.map(
          (name) =>
            smtp
              .to(addressOf(name))
              .filter((mail) => mail.replyTo?.[0]?.address === teacher.email && mail.text.includes(text))
              .length,
        ),
      )
      .toEqual(names.map(() => 1));

  await test.step('write homework, keep it, and send it to one class', async () => {
    const clicks = await clicksFor(page, '“Fractions” is on its way to 7A Maths', async () => {
      await write(page, 'Fractions');
      await tick(page, '7A Maths');
      await button(page, 'Send to 3 students').click();
    });
    expect(clicks).toBe(3);
    expect(await copiesOf(page, 'Fractions')).toMatchObject([{ instructions: 'Page 12.' }]);
    expect(await sendingsOf(page, 'Fractions')).toEqual([['7A Maths', 7]]);
    await expectMail(classes['7A Maths'], 'Fractions');
  });

  await test.step('the same homework to five classes, each with its own due day', async () => {
    const clicks = await clicksFor(page, '“Decimals” is on its way', async () => {
      await write(page, 'Decimals');
      await giveEachClassADay(page);
      await button(page, 'Send to 11 students').click();
    });
    expect(clicks).toBe(7);
    expect(await copiesOf(page, 'Decimals')).toHaveLength(1);
    expect(await sendingsOf(page, 'Decimals')).toEqual(oneDayEach);
    await expectMail(Object.values(classes).flat(), 'Decimals');
  });

  await test.step('the same, with homework from the library', async () => {
    const clicks = await clicksFor(page, '“Negative numbers” is on its way', async () => {
      await button(page, 'Negative numbers').click();
      await giveEachClassADay(page);
      await button(page, 'Send to 11 students').click();
    });
    expect(clicks).toBe(8);
    expect(await sendingsOf(page, 'Negative')).toEqual(oneDayEach);
    await expectMail(Object.values(classes).flat(), 'Negative numbers');
  });

  await test.step('after a lesson, on a phone, from that pupil’s last homework', async () => {
    const quick = { title: 'Scales', instructions: 'C major.' };
    const last = await create(page, '/instances', {
      quick,
      personId: ids['Clara Voss'],
      dueDate: '2099-01-01',
    });
    await page.setViewportSize(phone);
    const clicks = await clicksFor(page, '“Scales” is on its way to Clara Voss', async () => {
      await button(page, 'Start from last: Scales, for Clara Voss').click();
      await expect(page.getByLabel('Instructions')).toBeFocused();
      await page.keyboard.type(' Now G major.');
      await expect(button(page, 'Send to Clara Voss')).toBeInViewport({ ratio: 1 });
      await button(page, 'Send to Clara Voss').click();
    });
    expect(clicks).toBe(3);
    expect(await read(page, `/instances/${last}`)).toMatchObject(quick);
    await expectMail(['Clara Voss'], 'C major. Now G major.');
    await page.setViewportSize(desktop);
  });

  await test.step('send to three chosen pupils, who must be searched for', async () => {
    const chosen = ['Leo Fischer', 'Omar Said', 'Zoë Marsh'];
    const clicks = await clicksFor(page, 'to Leo Fischer, Omar Said and Zoë Marsh', async () => {
      await write(page, 'Catch-up');
      await page.getByLabel('Search groups and people').click();
      for (const name of chosen) {
        await page.keyboard.type(name.slice(-4));
        await tick(page, name);
      }
      await button(page, 'Send to 3 students').click();
    });
    expect(clicks).toBe(6);
    expect((await read(page, '/instances?search=Catch-up')).items).toMatchObject([
      { people: { names: chosen } },
    ]);
    await expectMail(chosen, 'Catch-up');
  });

  await test.step('start one client on a plan', async () => {
    const clicks = await clicksFor(page, '“Number basics” is assigned to Ben Adeyemi', async () => {
      await button(page, 'Plan: Number basics').click();
      await page.keyboard.type('ben');
      await tick(page, 'Ben Adeyemi');
      await button(page, 'Start plan for Ben Adeyemi').click();
    });
    expect(clicks).toBe(4);
    expect((await read(page, '/runs')).items).toMatchObject([
      { planId: ids['Number basics'], personId: ids['Ben Adeyemi'] },
    ]);
  });
});

test('a lost answer and a reload send nothing twice', async ({ teacherPage: page, consoleWatch }) => {
  const ids = await furnish(page);
  await create(page, '/instances', {
    assignmentId: ids['Long division'],
    personId: ids['Clara Voss'],
    dueDate: inDays(7),
  });
  await page.goto('/homework/send');
  await expect(button(page, 'Plan: Number basics')).toBeVisible();
  await checkScreen(page, 'send-blank');
  await write(page, 'Decimals');
  await giveEachClassADay(page);
  await page.getByRole('button', { name: /^Send now/ }).click();
  await button(page, 'Files and Questions').click();
  await expect(button(page, 'Attach Files')).toBeVisible();
  await checkScreen(page, 'send-unfolded');

  consoleWatch.allow(/ERR_CONNECTION_RESET/);
  await loseNextAnswer(page, '/instances');
  await button(page, 'Send to 11 students').dblclick();
  await expect(heading(page, '“Decimals” is not confirmed')).toBeVisible();
  await page.reload();
  await expect(page.getByText('It may not have been sent to 7A Maths')).toBeVisible();
  await checkScreen(page, 'send-unfinished');
  await button(page, 'Finish Sending').click();
  await expectNotice(page, '“Decimals” is on its way');
  expect(await copiesOf(page, 'Decimals')).toHaveLength(1);
  expect(await sendingsOf(page, 'Decimals')).toEqual(oneDayEach);
  await page.goto('/homework/send');
  await expect(page.getByLabel('Homework Title')).toHaveValue('');
});
