import { create, createClass, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, link } from './support/teacher-steps';

const [amara, leo, mia] = students;

test('scores are typed down a column, undone and returned', async ({ teacherPage: page, smtp }) => {
  const { groupId } = await createClass(page);
  const send = (title, maxScore, days) =>
    create(page, '/instances', {
      groupId,
      quick: { title, instructions: 'Do it.', maxScore },
      dueDate: inDays(days),
    });
  const quiz = await send('Quiz', undefined, 3);
  await send('Exam', 100, 2);
  await handIn(page, (await linksOf(page, quiz))[amara.fullName], { answer: 'Here' });
  await page.goto(`/groups/${groupId}/gradebook`);
  const cells = ({ fullName }) =>
    page.getByRole('row', { name: new RegExp(`^${fullName}`) }).getByRole('cell');

  await page.getByLabel(`Score of ${amara.fullName}, Quiz`).click();
  await page.keyboard.type('8/10\n6,5\n9');
  for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await page.keyboard.type('80\n800\n');
  await expect(cells(amara)).toHaveText([/80%/, 'Handed in8 / 10Not returned', /80 \/ 100/]);
  await expect(page.getByRole('alert')).toHaveText('800 is more than the maximum of 100');
  await checkScreen(page, 'gradebook-typing');

  await page.keyboard.type('55\n');
  await expect(cells(leo).last()).toHaveText(/55 \/ 100Not returned/);
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel(`Score of ${leo.fullName}, Exam`)).toHaveValue('');

  await button(page, 'Return 3: Quiz').click();
  await button(dialog(page, 'Return Marks'), 'Return 3 marks').click();
  await expect(cells(leo).nth(1)).toHaveText('Done6.5 / 10');
  await expect.poll(() => smtp.to(leo.email).at(-1)?.text).toContain('6.5');
});

test('a weekly worksheet shows in Submissions, by question, and on a profile', async ({
  teacherPage: page,
}) => {
  const { groupId } = await createClass(page);
  const questions = [
    { id: 'half', kind: 'number', prompt: 'What is $\\frac{1}{2}$ of 9?', accepted: ['4.5'], points: 2 },
    {
      id: 'shape',
      kind: 'choice',
      prompt: 'Which has three sides?',
      options: ['Square', 'Triangle'],
      accepted: ['Triangle'],
    },
    { id: 'name', kind: 'short', prompt: 'Name a prime.' },
    { id: 'mood', kind: 'scale', prompt: 'How was this week?', options: ['Hard', 'Fine', 'Easy'] },
  ];
  let id;
  for (const [week, mood] of ['Hard', 'Fine', 'Fine', 'Easy'].entries()) {
    const asked = questions.filter((question) => week === 3 || question.id !== 'name');
    const quick = {
      title: `Check-in ${week + 1}`,
      instructions: 'Answer all.',
      type: 'worksheet',
      questions: asked,
    };
    id = await create(page, '/instances', { groupId, quick, dueDate: inDays(week + 2) });
    const answers = { 'q-half': week ? '4,5' : '4', 'q-shape': 'Triangle', 'q-mood': mood };
    await handIn(page, (await linksOf(page, id))[mia.fullName], {
      ...answers,
      ...(week === 3 && { 'q-name': '7' }),
    });
  }
  await handIn(page, (await linksOf(page, id))[leo.fullName], { 'q-half': '3', 'q-name': markup });

  await page.goto('/submissions');
  await expect(card(page, leo.fullName)).toContainText('2 of 4 questions answered');
  await page.getByRole('checkbox', { name: /Check-in 3$/ }).click();
  await page.getByRole('checkbox', { name: /Check-in 1$/ }).click({ modifiers: ['Shift'] });
  await checkScreen(page, 'submissions-selected');
  await button(page, 'Return Marks (3)').click();
  await button(dialog(page, 'Return Marks'), 'Return Marks').click();
  await expectNotice(page, 'Returned 3 hand-ins');
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.goto(`/groups/${groupId}/gradebook`);
  await button(page, 'By question: Check-in 4').click();
  const results = dialog(page, 'How Each Question Went');
  await expect(results).toContainText('average 1 / 2 · 1 with full marks');
  await expect(results.getByRole('rowheader', { name: markup })).toBeVisible();
  await checkScreen(page, 'question-results');

  const { assignmentId } = await read(page, `/instances/${id}`);
  await page.goto(`/homework/assignment/${assignmentId}`);
  await expect(link(page, '2 to mark')).toHaveAttribute('href', `/inbox/${id}?question=name`);
  await checkScreen(page, 'details-worksheet');

  const [{ personId }] = (await read(page, '/submissions?search=mia')).items;
  await page.goto(`/people/${personId}`);
  await expect(page.getByRole('region', { name: 'Marks' })).toContainText('78% overall, 7 / 9');
  await expect(page.getByRole('img', { name: /^From Hard on .* to Easy on / })).toBeVisible();
  await page.getByText('4 answers, as a table').click();
  await expect(page.getByRole('figure').getByRole('row').nth(1)).toContainText('Check-in 4Easy');
  await checkScreen(page, 'person-marks');
});
