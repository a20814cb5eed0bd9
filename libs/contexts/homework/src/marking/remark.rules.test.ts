import { mailed } from '../instances/instance-story.test-kit';
import { nextMail } from '../mail/mail.rules';
import { shownToStudent } from '../reviews/held-marks.rules';
import { reopen } from '../reviews/mark-done.rules';
import { changeKey, saveRubricItem, setMarking } from './change-scheme.rules';
import { markWork } from './mark.rules';
import { MarkingStory, questions } from './marking-story.test-kit';
import { release } from './release.rules';
import { remark } from './remark.rules';

const right = { sum: '3.5', city: 'Paris', why: 'Because' };
const isMailed = (story) => nextMail(story.instance, 'ann', story.now)?.kind === 'feedback';

function sent(input) {
  const story = new MarkingStory(input);
  story.run(() => [mailed('ann')]);
  return story;
}

function returnTo(story, input) {
  story.review('ann', input);
  story.run(({ revision }) => [mailed('ann', { kind: 'feedback', sequence: 1, asOf: revision })]);
}

describe('a first mark for work that was returned without one', () => {
  it.each([
    ['a review', {}, (story) => story.review('ann', { score: 7 })],
    ['the desk', {}, (story) => story.run(markWork, 'ann', { points: 7 })],
    ['a review, after feedback', { feedback: 'Seen' }, (story) => story.review('ann', { score: 7 })],
  ])('is held if it comes by %s', (_, first, mark) => {
    const story = sent({ type: 'text', maxScore: 10 });
    returnTo(story, first);
    story.run(setMarking, { holdMarks: true });
    mark(story);
    const shown = () => [shownToStudent(story.recipient('ann')).review?.score, isMailed(story)];
    expect(shown()).toEqual([undefined, false]);
    story.run(release, {});
    expect(shown()).toEqual([7, true]);
  });
});

describe('returned work', () => {
  it('is mailed when its feedback changes, though it has no score', () => {
    const story = sent({ type: 'text', maxScore: 10 });
    returnTo(story, { feedback: 'Good' });
    story.run(markWork, 'ann', { comment: 'Look at page 2' });
    expect(isMailed(story)).toBe(true);
  });

  it('is not mailed when its questions are only moved', () => {
    const story = sent();
    story.handIn('ann', { sum: '3.5' });
    returnTo(story);
    story.correct({ questions: questions.toReversed() });
    expect(isMailed(story)).toBe(false);
  });

  it('is not mailed when a check-in without points gains a question', () => {
    const mood = { id: 'mood', kind: 'scale', prompt: 'How are you?' };
    const story = sent({ questions: [mood] });
    story.handIn('ann', { mood: '3' });
    story.review('ann');
    story.correct({ questions: [mood, { ...mood, id: 'sleep', prompt: 'And your sleep?' }] });
    expect(isMailed(story)).toBe(false);
  });

  it('cannot be closed again with a score above a maximum that was set meanwhile', () => {
    const story = sent({ type: 'text' });
    story.review('ann', { score: 80 });
    story.run((instance) => reopen(instance, 'ann'));
    story.run(setMarking, { maxScore: 10 });
    expect(() => story.review('ann')).toThrow('80 is more than the maximum of 10');
  });
});

describe('a correction that is taken back', () => {
  it.each([
    ['lowered the points', questions.with(2, { ...questions[2], points: 0 })],
    ['took the question out', questions.slice(0, 2)],
  ])('brings back the marks given by hand, if it %s', (_, mistake) => {
    const story = sent();
    for (const id of ['ann', 'bob']) story.handIn(id, right);
    story.markLike('ann', 'why', { points: 2 });
    story.run(markWork, 'bob', { questionId: 'why', points: 3 });
    story.correct({ questions: mistake });
    story.run(markWork, 'bob', { comment: 'Good' });
    expect([story.score('ann'), story.score('bob')]).toEqual([3, 3]);
    expect(remark(story.instance, story.now).events).toEqual([]);
    story.correct({ questions });
    expect([story.score('ann'), story.score('bob')]).toEqual([5, 6]);
  });
});

describe('an answer from before a correction', () => {
  const asked = { id: 'q', kind: 'choice', prompt: 'Which?', options: ['a', 'b'], accepted: ['a'] };
  const withC = { options: ['a', 'b', 'c'] };

  it.each([
    ['the right option is new', {}, 'a', { ...withC, accepted: ['c'] }, null],
    ['one of the right options is new', { kind: 'multiple' }, 'a', { ...withC, accepted: ['a', 'c'] }, null],
    ['only one tick was allowed', {}, 'a', { kind: 'multiple', accepted: ['a', 'b'] }, null],
    ['a number in the prompt has changed', { prompt: '1 + 1?' }, 'b', { prompt: '1 + 2?' }, null],
    ['the prompt was only reworded', { prompt: '1 + 1?' }, 'b', { prompt: 'What is 1 + 1?' }, 0],
    ['it had a wrong tick', { kind: 'multiple' }, 'b', { ...withC, accepted: ['a', 'c'] }, 0],
    ['the right option was reworded', {}, 'b', { options: ['A', 'b'], accepted: ['A'] }, 0],
    ['only the key has changed', {}, 'a', { accepted: ['b'] }, 0],
  ])('is wrong only if it could have been right: %s', (_, first, answer, change, points) => {
    const story = sent({ questions: [{ ...asked, ...first }] });
    story.handIn('ann', { q: answer });
    story.now += 1_000;
    story.correct({ questions: [{ ...asked, ...first, ...change }] });
    story.now += 1_000;
    story.handIn('bob', { q: answer });
    expect([story.points('ann'), story.points('bob')]).toEqual([[points], [0]]);
  });
});

it('keeps a comment under the key of the one student whom its row shows', () => {
  const story = sent();
  for (const id of ['ann', 'bob']) story.handIn(id, right);
  story.review('bob', { redo: true });
  story.markLike('ann', 'why', { points: 1, comment: 'Lovely, Ann' });
  expect(JSON.stringify([...story.instance.groupMarks])).not.toContain('Ann');
  expect(story.recipient('ann').sheet.questions.why.own.comment).toBe('Lovely, Ann');
});

describe('the cost of marking again', () => {
  it('is spread over batches, and spared where no question or key has changed', () => {
    const ids = Array.from({ length: 50 }, (_, place) => `pupil-${place}`);
    const story = new MarkingStory({}, ids);
    for (const id of ids) story.handIn(id, { why: 'x'.repeat(49_000) });
    const { events, rest } = remark(story.instance, story.now);
    expect([events, rest.length]).toEqual([[], 9]);
    expect(story.run(saveRubricItem, { id: 'r', text: 'Clear', points: 1 })).toHaveLength(1);
    expect(story.run(changeKey, { questionId: 'city', accept: ['Lyon'] })).toHaveLength(1);
  });

  it('is bounded by the size of a worksheet, accepted answers included', () => {
    const story = new MarkingStory({
      questions: [1, 2, 3, 4].map((n) => ({ ...questions[1], id: `q${n}`, accepted: [] })),
    });
    const accept = Array.from({ length: 50 }, (_, place) => `${place}`.padEnd(500, 'x'));
    for (const questionId of ['q1', 'q2', 'q3']) story.run(changeKey, { questionId, accept });
    expect(() => story.run(changeKey, { questionId: 'q4', accept })).toThrow('at most 100,000 characters');
  });
});

it('returns work whose ticked rubric items are too long to be stored in full', () => {
  const many = Array.from({ length: 20 }, (_, place) => ({ id: `q${place}`, kind: 'long', prompt: 'Why?' }));
  const rubric = Array.from({ length: 60 }, (_, place) => ({
    id: `r${place}`,
    text: 'é'.repeat(500),
    points: 1,
  }));
  const story = sent({ questions: many, rubric });
  story.handIn('ann', { q0: 'So' });
  for (const { id } of many)
    story.markLike('ann', id, { rubricItemIds: rubric.map((item) => item.id), comment: 'Good' });
  expect(Buffer.byteLength(JSON.stringify(story.run(release, {})))).toBeLessThan(500_000);
  const { score, breakdown } = story.recipient('ann').review;
  expect([score, breakdown.marks.q0.comment]).toEqual([20, 'Good']);
  expect(breakdown.marks.q0.rubric[0].text).toMatch(/^é{100,}…$/);
});
