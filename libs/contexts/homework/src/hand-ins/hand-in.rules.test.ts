import { given, time } from '@chalkpost/rules/test-kit';
import { canceled, created, DUE, fixed, submitted, work } from '../instances/instance-story.test-kit';
import { instanceStream } from '../instances/instance.rules';
import { markDone } from '../reviews/mark-done.rules';
import { handIn } from './hand-in.rules';

const instance = (...events) => given(instanceStream, created(), fixed(['mia']), ...events);
const ofType = (type) => given(instanceStream, created(), fixed(['mia'], { type }));
const now = time('2027-03-02');

it('is on time up to the due time, and is taken however late', () => {
  expect(handIn(instance(), 'mia', work(), time(DUE))).toEqual([submitted('mia', { submittedAt: DUE })]);
  expect(handIn(instance(), 'mia', work(), time('2028-01-01'))[0].data.late).toBe(true);
});

it('is refused when canceled, blank, too long or not wanted', () => {
  expect(() => handIn(instance(canceled()), 'mia', work(), now)).toThrow(/canceled/);
  expect(() => handIn(instance(), 'mia', work(' \n'), now)).toThrow(/Write your answer/);
  expect(() => handIn(instance(), 'mia', work('x'.repeat(50_001)), now)).toThrow(/at most 50,000 characters/);
  expect(() => handIn(instance(), 'mia', work('', { files: Array(11).fill({}) }), now)).toThrow(
    /at most 10 files/,
  );
  expect(() => handIn(ofType('none'), 'mia', work(), now)).toThrow(/nothing to hand in/);
});

it('can be done again until the teacher is done with it, and the same work is taken once', () => {
  expect(handIn(instance(submitted('mia')), 'mia', work('43'), now)).toHaveLength(1);
  expect(handIn(instance(submitted('mia')), 'mia', work(), now)).toEqual([]);
  expect(() => handIn(instance(markDone(instance(), 'mia')), 'mia', work(), now)).toThrow(
    /marked this as done/,
  );
});

it('keeps only ticks that the checklist has', () => {
  expect(handIn(ofType('checklist'), 'mia', work('', { ticked: [7, 0, 0] }), now)[0].personal.ticked).toEqual(
    [0],
  );
  expect(() => handIn(ofType('text'), 'mia', work('', { ticked: [0] }), now)).toThrow(/Write your answer/);
});

it.each([
  [100, 'Short'],
  [20, 'x'.repeat(50_000)],
])('can be handed in %d times between two reviews', (times, answer) => {
  const earlier = Array(times).fill({ ...submitted('mia'), personal: work(answer) });
  const again = (...events) => handIn(instance(...events), 'mia', work('Again'), now);
  expect(again(...earlier.slice(1))).toHaveLength(1);
  expect(() => again(...earlier)).toThrow(/too many times/);
  expect(handIn(instance(...earlier), 'mia', work(answer), now)).toEqual([]);
  const redo = { type: 'WorkReviewed', data: { personId: 'mia', redoBy: DUE, notify: false }, personal: {} };
  expect(again(...earlier, redo)).toHaveLength(1);
});

it('keeps a draft from the log until the work is handed in', () => {
  const draft = { type: 'DraftSaved', data: { personId: 'mia' }, personal: work('4') };
  expect(instance(draft).recipients.get('mia')).toMatchObject({ progress: 'open', draft: work('4') });
  expect(instance(draft, submitted('mia')).recipients.get('mia').draft).toBeUndefined();
});
