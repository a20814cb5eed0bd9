import { rosterStream } from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { at, given, time } from '@chalkpost/rules/test-kit';
import { extend } from '../extensions/extend.rules';
import { created, fixed, work } from '../instances/instance-story.test-kit';
import { instanceStream, recipientOf } from '../instances/instance.rules';
import { markDone, reopen } from '../reviews/mark-done.rules';
import { review } from '../reviews/review.rules';
import { cameLate } from './attempts.rules';
import { handIn } from './hand-in.rules';

const roster = given(rosterStream, added('mia'), group('7b', 'mia'));
const context = (now) => ({ zone: 'UTC', roster, now });
const handsIn = (answer) => (instance, now) => handIn(instance, 'mia', work(answer), now);
const reviews = (verdict) => (instance, now) => review(instance, 'mia', verdict, context(now));
const givesDays = (days) => (instance, now) => extend(instance, 'mia', { days }, context(now));
const reopens = (instance) => reopen(instance, 'mia');
const ticksOff = (instance) => markDone(instance, 'mia');

/** A number is the day in March on which the next steps happen. The work is due on the 12th. */
function after(...steps) {
  const events = [created(), fixed(['mia'])];
  let now = '2027-03-02T10:00Z';
  for (const step of steps) {
    if (typeof step === 'number') now = `2027-03-${step}T10:00Z`;
    else events.push(...step(given(instanceStream, events), time(now)).map((event) => at(now, event)));
  }
  return recipientOf(given(instanceStream, events), 'mia');
}
const redo = reviews({ feedback: 'Again', score: 3, redo: true });

it('keeps each hand-in with its review, and counts a new attempt from each review', () => {
  const { attempts } = after(handsIn('A'), handsIn('B'), redo, handsIn('C'), reviews({ score: 9 }));
  expect(attempts.map(({ number, work, review }) => [number, work.answer, review?.score])).toEqual([
    [1, 'A', undefined],
    [1, 'B', 3],
    [2, 'C', 9],
  ]);
});

it('keeps a request to redo that no hand-in follows, once, and lets closing feedback be corrected', () => {
  const closing = [reviews({ feedback: 'God' }), reviews({ feedback: 'Good' })];
  expect(after(redo, ticksOff, reopens, ...closing).attempts).toMatchObject([
    { work: null, review: { feedback: 'Good', score: null }, earlierReviews: [{ feedback: 'Again' }] },
  ]);
});

it('keeps a reopened review, for the next one to start from and through a new hand-in', () => {
  const reopened = [handsIn('A'), reviews({ feedback: 'Good', score: 8 }), reopens];
  expect(after(...reopened).review).toBeUndefined();
  expect(after(...reopened, reviews({ score: 9 })).review).toMatchObject({ feedback: 'Good', score: 9 });
  expect(after(...reopened, ticksOff, reviews({})).review).toMatchObject({ feedback: 'Good', score: 8 });
  expect(after(...reopened, handsIn('B'), reviews({})).attempts).toMatchObject([
    { reopened: true, review: { feedback: 'Good' } },
    { number: 2, review: { feedback: null } },
  ]);
});

describe('lateness', () => {
  const lateOnes = ({ attempts }) => attempts.map(({ metadata }) => cameLate(metadata));

  it('leaves work on time that is changed after the due time, and marks the change', () => {
    const mia = after(11, handsIn('A'), 13, handsIn('B'), 14, handsIn('C'));
    expect(mia.handIn).toMatchObject({
      late: false,
      onTimeAt: '2027-03-11T10:00:00.000Z',
      submittedAt: '2027-03-14T10:00:00.000Z',
    });
    expect(lateOnes(mia)).toEqual([false, true, true]);
  });

  it('stays with work that was late, and judges a redo by its own due time', () => {
    expect(after(13, handsIn('A'), handsIn('B')).handIn.late).toBe(true);
    expect(after(handsIn('A'), redo, 20, handsIn('B')).handIn.late).toBe(true);
  });

  it('is not lifted from the first attempt by more time for the second', () => {
    expect(lateOnes(after(13, handsIn('A'), redo, 25, givesDays(9), handsIn('B')))).toEqual([true, false]);
  });
});

it('refuses a review that would replace one unseen, or pass over a hand-in', () => {
  const reviewed = [handsIn('A'), 11, reviews({ feedback: 'Good' })];
  for (const reviewedAt of [null, '2027-03-02T10:00Z'])
    expect(() => after(...reviewed, reviews({ feedback: 'Poor', reviewedAt }))).toThrow(/review has changed/);
  expect(after(...reviewed, reviews({ score: 1, reviewedAt: '2027-03-11T10:00Z' })).review.score).toBe(1);
  expect(() => after(handsIn('A'), reviews({ onPaper: true }))).toThrow(/handed in since/);
});
