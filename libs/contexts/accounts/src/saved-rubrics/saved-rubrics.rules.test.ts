import { given } from '@chalkpost/rules/test-kit';
import { accountStream, openAccount } from '../account/account.rules';
import { deleteRubric, saveRubric } from './saved-rubrics.rules';

const opened = openAccount(undefined, { fullName: 'Ada', email: 'ada@school.example', timeZone: 'UTC' });
const essay = { name: 'Essay', items: [{ text: 'Quotes the play', points: 2 }] };
const saved = (rubricId, text) => ({ type: 'RubricSaved', data: { rubricId }, text });

it('keeps a rubric once, and replaces none that has the same name', () => {
  const account = given(accountStream, opened, saved('one', essay));
  const other = { ...essay, items: [{ text: 'Quotes the play', points: 3 }] };
  expect(saveRubric(account, 'two', essay)).toEqual([]);
  expect(() => saveRubric(account, 'two', other)).toThrow('another saved rubric called "Essay"');

  const emptied = given(accountStream, opened, saved('one', essay), deleteRubric(account, 'one'));
  expect(saveRubric(emptied, 'two', other)).toEqual([saved('two', other)]);
  expect(() => deleteRubric(emptied, 'one')).toThrow('Saved rubric not found');
});

it('refuses a new rubric past the limit, but not a known one', () => {
  const full = given(
    accountStream,
    opened,
    Array.from({ length: 50 }, (_, n) => saved(`id ${n}`, { ...essay, name: `Rubric ${n}` })),
  );
  expect(() => saveRubric(full, 'new', essay)).toThrow('at most 50 saved rubrics');
  expect(saveRubric(full, 'new', { ...essay, name: 'Rubric 7' })).toEqual([]);
});
