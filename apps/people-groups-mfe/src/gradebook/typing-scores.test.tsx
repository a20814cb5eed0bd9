import {
  address,
  click,
  dialog,
  expectNotice,
  fill,
  liveChange,
  mockApi,
  refuse,
  school,
  screen,
  sent,
  settled,
  textsOf,
  user,
  visit,
  waitFor,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

const year9 = '/groups/year-9/gradebook';
const box = (name: string, title = 'The dagger') =>
  screen.getByRole('textbox', { name: new RegExp(`^Score of ${name} .*, ${title}`) });
const cellsOf = (name: string) => textsOf('cell', screen.getByRole('row', { name: new RegExp(`^${name}`) }));
const marksOf = (personId: string) => sent(`POST /instances/dagger-sent/recipients/${personId}/marks`);
const scores = () => ['amara', 'leo', 'mia'].map((id) => workOf(school, 'dagger-sent', id).score);

async function type(keys: string) {
  await user.keyboard(keys, { delay: null });
  await settled();
}

async function openAt(name: string) {
  await visit(remote, year9);
  await user.click(box(name));
}

async function expectScores(expected: (number | null)[]) {
  await waitFor(() => expect(scores()).toEqual(expected));
  await waitFor(() => expect(document.querySelector('[data-saving=true]')).toBeNull());
}

it('takes a column of scores by keyboard, and returns them only when asked', async () => {
  await openAt('Amara');
  await type('7/10{Enter}6,5{ArrowDown}90%{Enter}');
  await expectScores([7, 6.5, 9]);
  expect(marksOf('amara')).toMatchObject([{ points: 7, outOf: 10 }]);
  expect(cellsOf('Amara')).toEqual(['2 of 2 70%', 'Done8', 'Handed in7 / 10Not returned']);
  expect(screen.getByText('Mia Lindqvist, The dagger speech: 9 / 10. Nothing was emailed.')).toBeVisible();

  await click('Return 3: The dagger speech');
  await click('Return 3 marks', await dialog('Return Marks'));
  expect(sent('POST /instances/dagger-sent/release')).toEqual([{ personIds: ['amara', 'leo', 'mia'] }]);
  expect(cellsOf('Amara')[2]).toBe('Done7 / 10');
});

it('moves by arrows, and saves nothing that is unchanged or escaped', async () => {
  await openAt('Amara');
  await type('5{Escape}{ArrowDown}{ArrowLeft}');
  expect(box('Leo', 'Two sonnets')).toHaveFocus();
  await type('6{Shift>}{Enter}{/Shift}{ArrowRight}');
  expect(box('Amara')).toHaveFocus();
  expect(box('Amara')).toHaveValue('');
  expect([marksOf('amara'), sent('POST /instances/sonnets-sent/recipients/leo/marks')]).toEqual([[], []]);
});

it('corrects a score that is still being saved, clears it, and undoes each step', async () => {
  await openAt('Amara');
  await type('7{Enter}{ArrowUp}8{Enter}{ArrowUp}{Delete}{Enter}');
  await waitFor(() =>
    expect(marksOf('amara')).toMatchObject([{ points: 7 }, { points: 8 }, { points: null }]),
  );
  await expectScores([null, null, null]);
  await type('{Control>}z{/Control}');
  await expectScores([8, null, null]);
  await click('Undo');
  await expectScores([7, null, null]);
});

it('undoes a score that is still on its way, and not the one before', async () => {
  await openAt('Amara');
  await type('7{Enter}');
  await expectScores([7, null, null]);
  await type('8{Enter}{Control>}z{/Control}');
  await waitFor(() => expect(marksOf('leo')).toMatchObject([{ points: 8 }, { points: null }]));
  await expectScores([7, null, null]);
});

it('keeps what cannot be saved in its cell, with the reason', async () => {
  mockApi.use(refuse('post', '/instances/{id}/recipients/{personId}/marks', 429, 'Too fast', { once: true }));
  await openAt('Amara');
  await type('B+{Enter}');
  expect(box('Amara')).toHaveFocus();
  expect(box('Amara')).toHaveAccessibleDescription('Enter a number, such as 7, 7/10 or 70%');

  await type('4{Enter}');
  await waitFor(() => expect(box('Amara')).toHaveAccessibleDescription('Not saved. Too fast'));
  await type('{ArrowUp}{Enter}');
  await expectScores([4, null, null]);
  expect(textsOf('alert')).toEqual([]);
});

it.each([
  ['{Enter}', 7],
  ['{Escape}', 3],
])('replaces no score from another tab unseen, and then takes %s', async (key, score) => {
  await openAt('Amara');
  await type('7');
  workOf(school, 'dagger-sent', 'amara').score = 3;
  await liveChange();
  await type('{Enter}');
  await waitFor(() => expect(box('Amara')).toHaveAccessibleDescription(/^Changed to 3 meanwhile/));
  expect(marksOf('amara')).toEqual([]);
  await type(`{ArrowUp}${key}`);
  await expectScores([score, null, null]);
  expect(box('Amara')).toHaveValue(String(score));
});

it('leaves a bare score out of percentages until its homework has a maximum', async () => {
  await visit(remote, year9);
  expect(cellsOf('Amara')[0]).toBe('2 of 2');
  await click('Set maximum: Two sonnets');
  await fill({ 'Maximum Score': '0' });
  await click('Save');
  expect(textsOf('alert')).toEqual(['Enter a number above 0']);
  await fill({ 'Maximum Score': '20' });
  await click('Save');
  await expectNotice('“Two sonnets” is out of 20');
  expect(cellsOf('Amara').slice(0, 2)).toEqual(['2 of 2 40%', 'Done8 / 20']);
  expect(address()).toBe(year9);
});
