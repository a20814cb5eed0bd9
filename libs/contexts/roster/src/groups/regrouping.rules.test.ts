import { given } from '@chalkpost/rules/test-kit';
import { added, group, joined, left } from '../roster/roster-story.test-kit';
import { rosterStream } from '../roster/roster.rules';
import { regroup } from './regrouping.rules';

const roster = (...events) =>
  given(
    rosterStream,
    added('mia'),
    added('leo'),
    group('7a', 'mia'),
    group('7b', 'leo'),
    group('8'),
    group('9'),
    ...events,
  );
const moveUp = [
  { groupId: '7a', leave: ['mia'] },
  { groupId: '7b', leave: ['leo'] },
  { groupId: '8', join: ['mia', 'leo', 'mia'] },
];

it('joins before it leaves, so that nobody is ever in neither group', () => {
  expect(regroup(roster(), moveUp, true)).toEqual([
    joined('8', ['mia', 'leo'], true),
    left('7a', ['mia']),
    left('7b', ['leo']),
  ]);
});

it('does nothing when a second tab repeats it', () => {
  expect(regroup(roster(regroup(roster(), moveUp, false)), moveUp, false)).toEqual([]);
});

it('refuses all of it if someone has been moved elsewhere meanwhile', () => {
  expect(() => regroup(roster(joined('9', ['leo']), left('7b', ['leo'])), moveUp, false)).toThrow(
    'leo is not a member of 7b',
  );
});

it.each([
  [[], 'at least one group'],
  [[{ groupId: '8' }, { groupId: '8' }], 'a group twice'],
  [[{ groupId: '8', join: ['mia'], leave: ['mia'] }], 'mia cannot both join and leave'],
  [[{ groupId: '8', join: Array(10_001).fill('mia') }], 'at most 10,000 ids'],
])('refuses changes that make no sense (%#)', (changes, message) => {
  expect(() => regroup(roster(), changes, false)).toThrow(message);
});
