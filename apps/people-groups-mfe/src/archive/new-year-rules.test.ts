import { stillValid, withChoices, type Choices } from './class-choices';
import { nextName } from './next-name';
import { reviewYear } from './year-review';

it.each([
  ['Year 7 Maths', 'Year 8 Maths'],
  ['7B', '8B'],
  ['Y9', 'Y10'],
  ['09c', '10c'],
  ['Set 2, Year 9', 'Set 2, Year 10'],
  ['Year 5/6', 'Year 6/7'],
  ['2nd Grade', '3rd Grade'],
  ['10th Grade', '11th Grade'],
  ['Maths 2026/27', 'Maths 2027/28'],
  ['7B 2026-2027', '8B 2027-2028'],
  ['Choir 2026', 'Choir 2027'],
])('suggests that %s becomes %s', (name, next) => expect(nextName(name)).toBe(next));

it.each(['Drama', 'Set 2', 'Room 101', 'Tuesday 4:30', 'Piano 5pm', 'Class of 2030', 'Year 13'])(
  'suggests no other name for %s',
  (name) => expect(nextName(name)).toBe(name),
);

const classes = [
  { groupId: '7', name: '7B', memberCount: 28 },
  { groupId: '8', name: '8B', memberCount: 28 },
  { groupId: '9', name: '9B', memberCount: 1 },
];
const move = (toGroupId: string, archiveClass = false) => ({
  action: 'move' as const,
  toGroupId,
  archiveClass,
});
const rename = (name: string) => ({ action: 'rename' as const, name });
const review = (choices: Choices) => reviewYear(withChoices(classes, choices));

describe('the review', () => {
  it('has no warning when every class moves up', () => {
    const { steps, warnings } = review({ 7: move('8'), 8: move('9'), 9: { action: 'intake' } });
    expect(steps.map(({ text }) => text)).toEqual([
      '28 students will move from 7B to 8B. 7B will be kept, empty.',
      '28 students will move from 8B to 9B. 8B will be kept.',
      '9B will be kept for the next intake. Its 1 student will be archived, except for any who end up in another class.',
    ]);
    expect(warnings).toEqual([]);
  });

  it('warns of joining students who stay, and of a name that two classes end with', () => {
    expect(review({ 7: move('8', true), 8: rename(' 9b ') }).warnings).toEqual([
      '8B and 9B will both be called 9b.',
      'The students of 7B will join the 28 students staying in 8B.',
    ]);
  });

  it('lets a class take the name of one that is renamed or archived', () => {
    const choices: Choices = {
      7: rename('8B'),
      8: rename('9B'),
      9: { action: 'archive', archiveStudents: true },
    };
    expect(review(choices).warnings).toEqual([]);
  });

  it('finds what the server would refuse', () => {
    expect([...review({ 7: move('8'), 8: move('', true), 9: rename(' ') }).faults.values()]).toEqual([
      '8B is being archived, so nobody can move into it',
      'Choose the class that they move to',
      'Group name is required',
    ]);
  });
});

describe('after a reload', () => {
  const choices = { 7: move('8'), 8: move('9'), 9: rename('Leavers') };

  it('keeps every choice if the classes are as they were', () => {
    expect(stillValid(withChoices(classes, choices), classes)).toEqual(choices);
  });

  it('drops the move of a class that looks the same, since it may have been refilled', () => {
    const after = [{ ...classes[0], memberCount: 0 }, classes[1], classes[2]];
    expect(stillValid(withChoices(classes, choices), after)).toEqual({ 9: rename('Leavers') });
  });
});
