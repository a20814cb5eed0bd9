import { until } from '@chalkpost/testing';
import { create, inDays, ownOrigin, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { button, expectNotice, goTo, link } from './support/teacher-steps';
import { answerWorksheet, recipientLinks } from './support/worksheets';

const title = 'Fractions and forces';

const questions = [
  {
    id: 'unit',
    kind: 'choice',
    prompt: 'The unit of force?',
    options: ['newton', 'joule'],
    accepted: ['newton'],
  },
  { id: 'sum', kind: 'number', prompt: 'What is $1/2 + 1/4$?', accepted: ['0.75'], points: 2 },
  { id: 'why', kind: 'long', prompt: 'Why does a ball stop rolling?', points: 3 },
  {
    id: 'planet',
    kind: 'choice',
    prompt: 'Which pulls harder?',
    options: ['Mars', 'Earth'],
    accepted: ['Earth'],
  },
  { id: 'name', kind: 'short', prompt: 'Name a force that needs no contact.', points: 2 },
  {
    id: 'weight',
    kind: 'number',
    prompt: 'What do 3 kg weigh, in newtons?',
    accepted: ['29.4'],
    tolerance: 0.6,
  },
];

/** By question, the answers that students give and the points that each deserves. */
const deserved: Record<string, Record<string, number>> = {
  unit: { newton: 1, joule: 0 },
  sum: { '3/4': 2, '0,75': 2, '0.5': 0 },
  why: {
    'Friction takes its energy': 3,
    'Friction and air resistance': 3,
    'The ground rubs on it': 2,
    'The air slows it': 2,
    'It loses energy': 1,
    'Gravity pulls it': 1,
    'It gets tired': 0,
    'The push runs out': 0,
  },
  planet: { Earth: 1, Mars: 0 },
  name: {
    gravity: 2,
    magnetism: 2,
    electrostatic: 2,
    weight: 2,
    magnets: 1,
    electricity: 1,
    friction: 0,
    wind: 0,
  },
  weight: { '29.4': 1, '30': 1, '3': 0 },
};

function workOf(number: number) {
  const chosen = Object.entries(deserved).map(([id, answers], place) => {
    const all = Object.entries(answers);
    return [id, ...all[Math.floor(number / (place + 1)) % all.length]] as const;
  });
  return {
    answers: Object.fromEntries(chosen.map(([id, text]) => [id, text])),
    score: chosen.reduce((sum, [, , points]) => sum + points, 0),
  };
}

test('150 hand-ins are marked and released in at most 60 keystrokes and clicks', async ({
  teacherPage: page,
  smtp,
}) => {
  const address = (number: number) => `pupil-${number}.marking@example.org`;
  const roster = Array.from({ length: 150 }, (_, number) => `Pupil ${number},${address(number)},Year 8`);
  const data = ['Name,Email,Class', ...roster].join('\n');
  await expect(await page.request.post('/api/v1/people/import', { data, headers: ownOrigin(page) })).toBeOK();
  const [{ id: groupId }] = (await read(page, '/groups')).items;
  const quick = { title, instructions: 'Answer all six.', type: 'worksheet', questions, holdMarks: true };
  const id = await create(page, '/instances', { quick, groupId, dueDate: inDays(7) });
  await expect.poll(async () => (await recipientLinks(page, id)).length).toBe(150);
  const pupils = (await recipientLinks(page, id)).map((pupil) => {
    const number = Number(pupil.fullName.split(' ')[1]);
    return { ...pupil, ...workOf(number), email: address(number) };
  });
  for (const { url, answers } of pupils) await answerWorksheet(page, url, answers);

  await page.evaluate(() => {
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => (sessionStorage.inputs = Number(sessionStorage.inputs ?? 0) + 1), true);
  });
  await goTo(page, 'Inbox');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText('150 to mark');
  await link(page, title).click();
  const row = page.locator('li[aria-current=true]');
  for (const question of ['why', 'name']) {
    const unmarked = new Map(Object.entries(deserved[question]));
    while (unmarked.size > 0) {
      const answer = await row.getByText(new RegExp(`^(${[...unmarked.keys()].join('|')})$`)).innerText();
      await page.keyboard.press(String(unmarked.get(answer)));
      unmarked.delete(answer);
    }
  }
  await expect(page.getByText('Every answer is marked.')).toBeVisible();
  await expect(button(page, 'Release 150')).toHaveCount(2);
  expect(await (await page.request.get(pupils[0].url)).text()).not.toContain('/ 10');
  await page.keyboard.press('Shift+R');
  await button(page, 'Release to 150 Students').click();
  const inputs = await page.evaluate(() => Number(sessionStorage.inputs));
  await expectNotice(page, 'Released to 150 students');
  console.log(`${inputs} keystrokes and clicks`);
  expect(inputs).toBeLessThanOrEqual(60);

  for (const { url, email, score } of pupils) {
    const scored = new RegExp(`Score\\D*${score} / 10`);
    expect((await (await page.request.get(url)).text()).replace(/<[^>]+>/g, ' '), email).toMatch(scored);
    const withScore = () => smtp.to(email).filter(({ text }) => text?.includes('Score'));
    await until(`the marks reach ${email}`, () => withScore()[0]);
    expect(withScore().map(({ text }) => text)).toEqual([expect.stringMatching(scored)]);
  }

  await link(page, 'Inbox').click();
  await expect(page.getByText('Nothing to mark')).toBeVisible();
  await goTo(page, 'Gradebook');
  const cells = page.getByRole('textbox', { name: /^Score of/ });
  await expect(cells.first()).toBeVisible();
  for (let shown; (shown = await cells.count()) < 150;) {
    await page.getByRole('button', { name: /^Show more/i }).click();
    await expect(cells).not.toHaveCount(shown);
  }
  const scores = await cells.evaluateAll((all: HTMLInputElement[]) =>
    all.map((cell) => [cell.ariaLabel, cell.value]),
  );
  expect(Object.fromEntries(scores)).toEqual(
    Object.fromEntries(
      pupils.map(({ fullName, score }) => [`Score of ${fullName}, ${title}, out of 10`, `${score}`]),
    ),
  );
});
