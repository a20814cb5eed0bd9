import { nextMail } from '../mail/mail.rules';
import { mailed } from '../instances/instance-story.test-kit';
import { changeKey, deleteRubricItem, saveRubricItem, setMarking } from './change-scheme.rules';
import { markAnswers, markWork } from './mark.rules';
import { MarkingStory, questions } from './marking-story.test-kit';
import { release } from './release.rules';
import { remark } from './remark.rules';
import { acceptReply } from '../replies/replies.rules';
import { replyReceived } from '../instances/table-story.test-kit';

const right = { sum: '3,5', city: 'paris.', why: 'Because' };
const types = (events) => events.map(({ type }) => type);

describe('a hand-in', () => {
  it('is marked where the key can tell, and stays open', () => {
    const story = new MarkingStory();
    expect(types(story.handIn('ann', right))).toEqual(['WorkSubmitted', 'WorkChecked']);
    story.handIn('bob', { sum: '4', city: 'Pariss' });
    expect([story.points('ann'), story.points('bob')]).toEqual([
      [2, 1, null],
      [0, null, 0],
    ]);
    expect(story.recipient('ann')).toMatchObject({ progress: 'submitted', review: undefined });
  });

  it('leaves a blank to the teacher if a note may hold the answer, and a reply whole', () => {
    const story = new MarkingStory();
    story.handIn('ann', { city: 'Paris' }, { answer: 'The first is 3.5' });
    story.run(() => [replyReceived('bob', 'first')]);
    story.run((instance) => acceptReply(instance, 'bob', 'first'));
    expect([story.points('ann'), story.points('bob')]).toEqual([
      [null, 1, null],
      [null, null, null],
    ]);
  });

  it('keeps the marks of the answers that it does not change, and feedback that was not sent', () => {
    const story = new MarkingStory();
    story.handIn('ann', right);
    for (const mark of [
      { questionId: 'sum', points: 1 },
      { questionId: 'why', points: 3 },
      { points: 5, comment: 'Neat' },
    ])
      story.run(markWork, 'ann', mark);
    story.handIn('ann', { ...right, why: 'I am not sure' });
    expect(story.points('ann')).toEqual([1, 1, null]);
    expect(story.recipient('ann').sheet.whole).toMatchObject({ points: null, comment: 'Neat' });
  });
});

describe('marking equal answers', () => {
  it('is one event that names nobody, and covers those who come later', () => {
    const story = new MarkingStory();
    story.handIn('ann', right);
    story.handIn('bob', { ...right, why: 'because.' });
    const events = story.markLike('ann', 'why', { points: 2, comment: 'Say more' });
    expect(types(events)).toEqual(['AnswersMarked']);
    expect(JSON.stringify(events)).not.toMatch(/ann|bob|because/i);
    story.handIn('cy', right);
    expect(['ann', 'bob', 'cy'].map((id) => story.score(id))).toEqual([5, 5, 5]);
    expect(story.markLike('ann', 'why', { points: 2 })).toEqual([]);
  });

  it('leaves a student’s own mark, and can be taken back', () => {
    const story = new MarkingStory();
    for (const id of ['ann', 'bob']) story.handIn(id, right);
    story.run(markWork, 'bob', { questionId: 'why', points: 0 });
    story.markLike('ann', 'why', { points: 3 });
    expect([story.score('ann'), story.score('bob')]).toEqual([6, 3]);
    story.markLike('ann', 'why', { points: null });
    expect([story.score('ann'), story.score('bob')]).toEqual([null, 3]);
  });

  it('stores a comment on one student’s answer under that student’s key', () => {
    const story = new MarkingStory();
    story.handIn('ann', right);
    const [shared, own] = story.markLike('ann', 'why', { points: 3, comment: 'Lovely, Ann' });
    expect(shared.text.mark).toMatchObject({ points: 3, comment: null });
    expect(own.personal.questions.why.own).toMatchObject({ points: null, comment: 'Lovely, Ann' });
  });

  it('refuses too many points, an unknown answer and a hand-in that was not read', () => {
    const story = new MarkingStory();
    story.handIn('ann', right);
    expect(() => story.markLike('ann', 'why', { points: 4 })).toThrow('4 is more than the maximum of 3');
    expect(() => story.run(markAnswers, { questionId: 'why', key: 'other', points: 1 })).toThrow(
      'Answer not found',
    );
    expect(() => story.run(markWork, 'ann', { points: 1, submittedAt: '2027-03-01T10:00Z' })).toThrow(
      /handed in again/,
    );
  });
});

describe('changing the key', () => {
  it('marks everyone again, except where the teacher has marked by hand', () => {
    const story = new MarkingStory();
    story.handIn('ann', { sum: '3.4' });
    story.handIn('bob', { sum: '3.4' });
    story.handIn('cy', { sum: '3.6' });
    story.run(markWork, 'bob', { questionId: 'sum', points: 1 });
    story.markLike('cy', 'sum', { points: 0 });
    story.run(changeKey, { questionId: 'sum', tolerance: 0.1 });
    expect(['ann', 'bob', 'cy'].map((id) => story.score(id))).toEqual([2, 1, 0]);
  });

  it('by a correction tells students of no new text, and keeps an accepted answer that is no number', () => {
    const story = new MarkingStory();
    story.handIn('ann', { sum: '3.5 cm', city: 'Lyon' });
    story.run(changeKey, { questionId: 'sum', accept: ['3.5 cm'] });
    const corrected = [
      { ...questions[0], accepted: ['3.5', '3.5 cm'] },
      { ...questions[1], accepted: ['Lyon'] },
      questions[2],
    ];
    expect(types(story.correct({ questions: corrected, notify: true }))).toEqual([
      'MarkSchemeSet',
      'WorkChecked',
    ]);
    expect(story.score('ann')).toBe(3);
  });

  it('goes on in further appends when there are too many students for one', () => {
    const ids = Array.from({ length: 700 }, (_, place) => `pupil-${place}`);
    const story = new MarkingStory({}, ids);
    for (const id of ids) story.handIn(id, { city: 'Lyon' });
    expect(types(story.run(changeKey, { questionId: 'city', accept: ['Lyon'] })).at(-1)).toBe(
      'RemarkingDeferred',
    );
    story.run((instance, now) => remark(instance, now).events);
    expect(new Set(ids.map((id) => story.score(id)))).toEqual(new Set([1]));
  });
});

describe('correcting the questions', () => {
  it('leaves a new question to the teacher, and sends returned work back to the Inbox', () => {
    const story = new MarkingStory();
    story.handIn('ann', { sum: '3.5' });
    story.review('ann');
    story.correct({ questions: [...questions, { kind: 'number', prompt: '1 + 1?', accepted: ['2'] }] });
    expect(story.points('ann')).toEqual([2, 0, 0, null]);
    expect(story.recipient('ann').progress).toBe('submitted');
    story.run(changeKey, { questionId: 'sum', tolerance: 1 });
    expect(story.points('ann')).toEqual([2, 0, 0, null]);
  });

  it('keeps answers with their questions when those are moved or reworded without ids', () => {
    const story = new MarkingStory();
    story.handIn('ann', { sum: '3.5', city: 'Rome' });
    const [sum, city, why] = questions.map((question) => ({ ...question, id: undefined }));
    story.correct({ questions: [city, sum, { ...why, prompt: 'Why so?' }] });
    expect(story.instance.fixed.content.questions.map(({ id }) => id)).toEqual(['city', 'sum', 'why']);
    story.correct({ questions: [sum] });
    expect(story.instance.fixed.content.formerQuestions.map(({ id }) => id)).toEqual(['city', 'why']);
    expect([story.score('ann'), story.instance.scheme.maxScore]).toEqual([2, 2]);
  });
});

describe('a rubric', () => {
  const essay = (rubric) => new MarkingStory({ type: 'text', maxScore: 10, rubric });

  it('adds up its ticks, and a change marks again all but typed scores', () => {
    const story = essay([
      { text: 'Plan', points: 4 },
      { text: 'Style', points: 3 },
    ]);
    story.run(markWork, 'ann', { rubricItemIds: ['r1', 'r2'] });
    story.run(markWork, 'bob', { rubricItemIds: ['r1'], points: 5 });
    story.run(saveRubricItem, { id: 'r1', text: 'Plan', points: 9 });
    expect([story.score('ann'), story.score('bob')]).toEqual([10, 5]);
    expect(() => story.run(deleteRubricItem, 'r2')).toThrow('"Style" is ticked on some work');
  });

  it('of deductions counts down from the maximum, also for equal answers', () => {
    const story = new MarkingStory({ rubric: [{ text: 'No reason', points: -1, questionId: 'why' }] });
    for (const id of ['ann', 'bob']) story.handIn(id, right);
    story.markLike('ann', 'why', { rubricItemIds: ['r1'] });
    expect(story.score('bob')).toBe(5);
    story.run(saveRubricItem, { id: 'r1', text: 'No reason', points: -2.5, questionId: 'why' });
    expect(story.score('bob')).toBe(3.5);
    expect(() => story.markLike('ann', 'sum', { rubricItemIds: ['r1'] })).toThrow('Rubric item not found');
  });
});

describe('a score out of something', () => {
  it('sets the maximum, and is then scaled to it', () => {
    const story = new MarkingStory({ type: 'text' });
    story.review('ann', { score: 7, outOf: 10 });
    story.review('bob', { score: 2, outOf: 3 });
    expect([story.instance.scheme.maxScore, story.recipient('bob').review.score]).toEqual([10, 6.67]);
    expect(() => story.review('cy', { score: 80 })).toThrow('80 is more than the maximum of 10');
    expect(() => story.run(setMarking, { maxScore: 5 })).toThrow('A student has a score of 7');
  });
});

describe('returned work that is marked again', () => {
  function returned() {
    const story = new MarkingStory();
    story.run(() => [mailed('ann')]);
    story.handIn('ann', { sum: '3.5', city: 'Lyon' });
    story.run(release, {});
    story.run(({ revision }) => [mailed('ann', { kind: 'feedback', sequence: 1, asOf: revision })]);
    story.run(changeKey, { questionId: 'city', accept: ['Lyon'] });
    return story;
  }
  const owed = (story) => nextMail(story.instance, 'ann', story.now);

  it('shows its new score at once, and is mailed after five minutes or by a release', () => {
    const story = returned();
    expect(story.recipient('ann').review).toMatchObject({ score: 3, remarked: true });
    expect(owed(story)).toMatchObject({ kind: 'feedback', at: story.now + 5 * 60_000 });
    story.run(release, {});
    expect(owed(story)).toMatchObject({ kind: 'feedback', at: story.now });
  });

  it('is not mailed if the change is undone in time', () => {
    const story = returned();
    story.run(changeKey, { questionId: 'city', reject: ['Lyon'] });
    expect([story.recipient('ann').review.score, owed(story)]).toEqual([2, undefined]);
  });

  it('is mailed again if the change is undone while its mail may be on its way', () => {
    const story = returned();
    const asOf = story.instance.revision;
    story.now += 5 * 60_000;
    story.run(changeKey, { questionId: 'city', reject: ['Lyon'] });
    story.run(() => [mailed('ann', { kind: 'feedback', sequence: 2, asOf })]);
    expect(owed(story)).toMatchObject({ kind: 'feedback', sequence: 3 });
  });
});
