import { MarkingStory } from '../marking/marking-story.test-kit';
import { readWorksheet } from './worksheet.rules';

const read = (...given) => readWorksheet(given, { questions: [], keys: {} });
const choice = { kind: 'choice', prompt: 'Which?', options: ['A', 'B'], accepted: ['A'] };

it('takes the keys out, and fills in ids, points and a scale’s steps', () => {
  expect(read(choice, { kind: 'scale', prompt: 'How hard?', id: 'q1' })).toEqual({
    questions: [
      { id: 'q2', kind: 'choice', prompt: 'Which?', points: 1, options: ['A', 'B'] },
      { id: 'q1', kind: 'scale', prompt: 'How hard?', points: 0, options: ['1', '2', '3', '4', '5'] },
    ],
    keys: { q2: { accepted: ['A'] } },
  });
});

it.each([
  [[{ ...choice, options: ['A'] }], 'Question 1: give at least two options'],
  [[choice, { ...choice, options: ['A', 'A'] }], 'Question 2: the option "A" is there twice'],
  [[{ ...choice, tolerance: 1 }], 'only a number has a tolerance'],
  [[{ kind: 'long', prompt: 'Why?', accepted: ['So'] }], 'has no accepted answers'],
  [[{ kind: 'number', prompt: 'How many?', accepted: ['lots'] }], 'lots'],
  [Array(11).fill({ kind: 'upload', prompt: 'Show it' }), 'at most 10 questions that ask for a file'],
  [Array(21).fill({ kind: 'long', prompt: 'x'.repeat(5_000) }), 'at most 100,000 characters'],
])('refuses what cannot be asked or marked (%#)', (given, message) => {
  expect(() => read(...given)).toThrow(message);
});

describe('answers', () => {
  const questions = [
    { ...choice, id: 'one' },
    { ...choice, id: 'many', kind: 'multiple' },
    { id: 'photo', kind: 'upload', prompt: 'Show it' },
  ];

  it('are kept in the order of the options, without blanks or what was not asked', () => {
    const [{ personal }] = new MarkingStory({ questions }).handIn('ann', {
      many: ['B', 'A'],
      one: ' ',
      photo: 'not-sent',
      other: 'x',
    });
    expect(personal.answers).toEqual({ many: ['A', 'B'] });
  });

  it('must be among the options, unless a correction has since changed those', () => {
    const story = new MarkingStory({ questions });
    expect(() => story.handIn('ann', {})).toThrow('Answer at least one question');
    expect(() => story.handIn('ann', { one: 'C' })).toThrow('Choose among the options of question 1');
    expect(() => story.handIn('ann', { one: ['A', 'B'] })).toThrow('Give only one answer to question 1');
    story.correct({ questions: [{ ...questions[0], options: ['A', 'C'] }] });
    story.handIn('ann', { one: 'B' });
    expect(story.points('ann')).toEqual([null]);
  });
});
