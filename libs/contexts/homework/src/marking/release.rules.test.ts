import { mailed } from '../instances/instance-story.test-kit';
import { nextMail } from '../mail/mail.rules';
import { keysShownTo, shownToStudent } from '../reviews/held-marks.rules';
import { reopen } from '../reviews/mark-done.rules';
import { markWork } from './mark.rules';
import { MarkingStory, questions } from './marking-story.test-kit';
import { release } from './release.rules';

function holding() {
  const story = new MarkingStory({ holdMarks: true });
  story.run(() => ['ann', 'bob', 'cy'].map((id) => mailed(id)));
  story.handIn('ann', { sum: '3.5' });
  story.handIn('bob', { city: 'Paris' });
  story.handIn('cy', { why: 'Because' });
  return story;
}

const seenBy = (story, id) => shownToStudent(story.recipient(id));
const isMailed = (story, id) => nextMail(story.instance, id, story.now)?.kind === 'feedback';

it('keeps the key out of what students are sent', () => {
  expect(JSON.stringify(holding().instance.fixed)).not.toMatch(/3\.5|Paris/);
});

it('holds a review until the release, which also returns all that is fully marked', () => {
  const story = holding();
  story.review('ann', { feedback: 'Good' });
  expect(seenBy(story, 'ann')).toMatchObject({
    progress: 'submitted',
    review: undefined,
    sheet: undefined,
    attempts: [{ review: undefined }],
  });
  expect(isMailed(story, 'ann')).toBe(false);

  story.run(release, {});
  expect(['ann', 'bob', 'cy'].map((id) => [seenBy(story, id).review?.score, isMailed(story, id)])).toEqual([
    [2, true],
    [1, true],
    [undefined, false],
  ]);
  expect(story.run(release, {})).toEqual([]);
  story.run(markWork, 'cy', { questionId: 'why', points: 1 });
  expect(seenBy(story, 'cy').review).toBeUndefined();
  story.review('cy');
  expect(seenBy(story, 'cy').review.score).toBe(1);
});

it('goes on holding for those whom a release does not name', () => {
  const story = holding();
  story.run(release, { personIds: ['ann'] });
  story.review('bob');
  story.run(markWork, 'bob', { questionId: 'sum', points: 1 });
  expect([seenBy(story, 'ann').review.score, seenBy(story, 'bob').review, isMailed(story, 'bob')]).toEqual([
    2,
    undefined,
    false,
  ]);
  story.review('ann', { score: 3 });
  expect(seenBy(story, 'ann').review.score).toBe(3);
});

it('sends a request to redo without its marks', () => {
  const story = holding();
  story.review('ann', { redo: true, feedback: 'Do the rest' });
  expect(seenBy(story, 'ann').review).toMatchObject({
    feedback: 'Do the rest',
    score: null,
    breakdown: undefined,
  });
  expect(isMailed(story, 'ann')).toBe(true);
  story.handIn('ann', { sum: '3.5', city: 'Paris' });
  expect(seenBy(story, 'ann').attempts[0].review.score).toBeNull();
  story.run(release, {});
  expect(seenBy(story, 'ann').attempts.map(({ review }) => [review.score, review.feedback])).toEqual([
    [2, 'Do the rest'],
    [3, null],
  ]);
});

it('never shows a held review that was taken back', () => {
  const story = holding();
  story.review('cy', { feedback: 'Meant for somebody else' });
  story.run((instance) => reopen(instance, 'cy'));
  story.run(release, {});
  expect(JSON.stringify(seenBy(story, 'cy'))).not.toContain('somebody else');
});

it('lets nobody who has seen the key change their work while it is marked again', () => {
  const story = holding();
  story.run(release, { showKey: true });
  story.correct({ questions: [...questions, { kind: 'long', prompt: 'And?' }] });
  expect(story.recipient('ann').progress).toBe('submitted');
  expect(() => story.handIn('ann', { sum: '3.5', city: 'Paris' })).toThrow('Your teacher is marking this');
  story.review('ann', { redo: true });
  expect(story.handIn('ann', { sum: '3.5', city: 'Paris' })).toHaveLength(2);
});

it('shows the key only when asked to, and only to those whose work is returned', () => {
  const story = holding();
  const keys = (id) => Object.keys(keysShownTo(story.instance, seenBy(story, id)));
  story.run(release, {});
  expect(keys('ann')).toEqual([]);
  story.run(release, { showKey: true });
  expect([keys('ann'), keys('cy')]).toEqual([['sum', 'city'], []]);
});
