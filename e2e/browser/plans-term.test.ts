import { startProduct, type ReceivedMail } from '@chalkpost/testing';
import { shiftClocks, shiftedBy } from './support/clock-shifting';
import { expect, test as base } from './support/fixtures';
import { handIn } from './support/hand-ins';
import { chooseGroups, openPlans, progressOf, rowsOf, waitForHandIn } from './support/plan-steps';
import {
  button,
  dialog,
  expectNotice,
  fill,
  goTo,
  heading,
  link,
  signIn,
  signUp,
} from './support/teacher-steps';

const shiftTo = (time: string) => Date.parse(time) - Date.now();

/** The tutor is in London, where the clocks go forward on 28 March. */
const signUpTime = '2027-03-01T10:00Z';

const test = base.extend({
  product: [
    async ({ smtp }, use) => {
      const product = await startProduct({ SMTP_URL: smtp.url, ...shiftedBy(shiftTo(signUpTime)) });
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

const groups = ['Ash', 'Birch', 'Cedar', 'Elm', 'Hazel', 'Oak'];
const firstNames = ['Amara', 'Ben', 'Chloé', 'Dev', 'Eleni', 'Finn', 'Grace', 'Hana', 'Isla', 'João'];
const lastNames = ['Okafor', 'Fischer', 'Lindqvist', 'Haddad', 'Reid', 'Novák'];

function student(number: number) {
  const [first, last] = [firstNames[number % 10], lastNames[Math.floor(number / 10)]];
  return { fullName: `${first} ${last}`, email: `student${number}@example.org`, group: groups[number % 6] };
}

const everyone = Array.from({ length: 60 }, (_, number) => student(number));
const [quick, slow, idle] = [student(0), student(1), student(2)];
// The first is listed again, in a second group.
const roster = [
  'Name,Email,Class',
  ...[...everyone, { ...quick, group: 'Oak' }].map((row) => Object.values(row).join()),
];

const titles = ['Fractions', 'Decimals', 'Challenge', 'Percentages', 'Ratio', 'Revision'];

/** To whom, what, the day on which it left, and when it is due. */
function summary({ recipients, subject, date = '', text = '' }: ReceivedMail) {
  const due = /Due \w+, (\d+ \w+) 2027 at 23:59/.exec(text)?.[1];
  return `${recipients.join()} | ${subject} | ${date.slice(0, 10)} | ${due}`;
}

test('a tutor imports 60 students and plans a term, and every mail is sent on its day', async ({
  page,
  teacher,
  smtp,
  product,
}) => {
  await page.clock.setSystemTime(signUpTime);
  const toStudents = () => smtp.received.filter(({ recipients }) => !recipients.includes(teacher.email));
  const expected: string[] = [];
  let today = '';

  async function travelTo(time: string) {
    today = time.slice(0, 10);
    await shiftClocks(page, product, shiftTo(time));
    await expect(heading(page, 'Spring term')).toBeVisible();
  }

  /** These are sent today. With all before them they are the only mail so far, so none is early or duplicated. */
  async function expectMail(students: typeof everyone, title: string, due: string) {
    expected.push(
      ...students.map(
        ({ email, fullName }) => `${email} | Homework for ${fullName}: ${title} | ${today} | ${due}`,
      ),
    );
    await expect.poll(() => toStudents().length).toBeGreaterThanOrEqual(expected.length);
    expect(toStudents().map(summary).sort()).toEqual([...expected].sort());
  }

  function handInDecimals({ email }: typeof quick) {
    const mail = smtp.to(email).find(({ subject }) => subject?.endsWith('Decimals'));
    return handIn(page, mail?.link, { answer: '0.25' });
  }

  await test.step('signs up and imports the roster', async () => {
    await signUp(page, teacher);
    await page.goto((await smtp.waitFor(teacher.email)).link);
    await signIn(page, teacher);
    await goTo(page, 'People');
    await link(page, 'Import').click();
    const buffer = Buffer.from(roster.join('\r\n'));
    await page.getByLabel('Roster file').setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText(/^6 new groups/)).toBeVisible();
    await button(page, 'Import 60 People').click();
    await expectNotice(page, 'Imported 60 people');
  });

  await test.step('writes a plan and assigns it to all six groups', async () => {
    await openPlans(page);
    await link(page, 'Create Homework Plan').first().click();
    await fill(page, { 'Plan Name': 'Spring term' });
    for (const [place, title] of titles.entries()) {
      await link(page, 'Add Assignment').click();
      await fill(page, { 'Homework Title': title, Instructions: 'Do the first ten exercises.' });
      if (title === 'Challenge') await page.getByLabel(waitForHandIn).check();
      if (place > 2) await page.getByLabel('When to Send').selectOption(`Week ${place}`);
      await button(page, 'Create Homework').click();
      await expectNotice(page, 'Homework created successfully!');
    }
    await button(page, 'Assign Plan').click();
    const assigning = await chooseGroups(page, 'Assign Plan', groups);
    await fill(assigning, { 'Start Date': '2027-03-08' });
    await assigning.getByLabel('Reminders').selectOption('Disabled');
    await expect(assigning.getByRole('listitem')).toContainText([
      'Mon 8 Mar 2027 · Due Mon 15 Mar',
      'Mon 15 Mar',
      'When the one before is handed in',
      'Mon 22 Mar',
      'Mon 29 Mar',
      'Mon 5 Apr',
    ]);
    await button(assigning, 'Assign Plan').click();
    await expect(page.getByRole('rowheader')).toHaveCount(60);
  });

  await test.step('the first two weeks', async () => {
    await travelTo('2027-03-08T08:50Z');
    await expect(rowsOf(page, 'Steps').first()).toContainText('Scheduled');
    expect(toStudents()).toEqual([]);
    await travelTo('2027-03-08T09:00Z');
    await expectMail(everyone, 'Fractions', '15 March');
    await travelTo('2027-03-15T09:00Z');
    await expectMail(everyone, 'Decimals', '22 March');
    await handInDecimals(quick);
    await expectMail([quick], 'Challenge', '22 March');
    await expect(progressOf(page, slow.fullName).nth(2)).toHaveText('Waiting');
  });

  await test.step('the rest is shifted for a two-week holiday', async () => {
    await travelTo('2027-03-22T09:00Z');
    await expectMail(everyone, 'Percentages', '29 March');
    await button(page, 'Shift for a Holiday').click();
    const shifting = dialog(page, 'Shift for a Holiday');
    await fill(shifting, { From: '2027-03-27', Days: '14' });
    await expect(shifting.getByRole('listitem')).toHaveText([/Ratio.*12 Apr/, /Revision.*19 Apr/]);
    await button(shifting, 'Shift Plan').click();
    await expectNotice(page, 'Plan shifted by 14 days');

    // Both steps would have left by now. Only the late hand-in brings a mail, with the full week to do it.
    await travelTo('2027-04-05T12:00+01:00');
    await handInDecimals(slow);
    await expectMail([slow], 'Challenge', '12 April');
  });

  await test.step('the term goes on at 09:00 summer time', async () => {
    await travelTo('2027-04-12T09:00+01:00');
    await expectMail(everyone, 'Ratio', '19 April');
    await travelTo('2027-04-19T09:00+01:00');
    await expectMail(everyone, 'Revision', '26 April');
    await expect(progressOf(page, idle.fullName)).toHaveText([
      'Missed',
      'Missed',
      'Waiting',
      'Missed',
      'Due',
      'Sent',
    ]);
    await expect(progressOf(page, slow.fullName).nth(1)).toHaveText(/Late.*Handed in/);
    expect(toStudents()).toHaveLength(5 * 60 + 2);
  });
});
