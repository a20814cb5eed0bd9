import { isDeepStrictEqual } from 'node:util';
import { meaningOf, pointsOf } from './worksheet';

const QUIET = 5 * 60_000;

/**
 * The marks of one instance, written from the manual and with none of the product's code. It keeps only what the teacher
 * gave, and works each score out afresh. A mark by hand is `{points, rubricItemIds, comment}`, as it was sent.
 */
export class Marking {
  groupMarks = new Map();
  showsKey = false;

  constructor(sending) {
    const { questions = [], rubric = [], holdMarks = false } = sending.assignment;
    this.sending = sending;
    this.holds = holdMarks;
    this.accepted = Object.fromEntries(
      questions.map(({ id, accepted }) => [id, accepted && new Set(accepted)]),
    );
    this.rubric = Object.fromEntries(rubric.map(({ id, points }) => [id, points]));
  }

  get answered() {
    return this.sending.works.filter(({ answers, person }) => answers && !person.erased);
  }

  /** A student's own mark stays only on an answer that means the same as before. */
  handIn(work, typed) {
    const answers = Object.fromEntries(Object.entries(typed).map(([id, text]) => [id, meaningOf(id, text)]));
    const own = Object.entries(work.ownMarks ?? {}).filter(([id]) => work.answers[id] === answers[id]);
    Object.assign(work, { answers, ownMarks: Object.fromEntries(own) });
  }

  /** The only student who gave an answer, or the only one in its row, which leaves out work that is being redone. */
  aloneWith(questionId, answer) {
    const gave = this.answered.filter(({ answers }) => answers[questionId] === answer);
    const shown = gave.filter(({ state }) => state !== 'open' && state !== 'canceled');
    return [shown, gave].find(({ length }) => length === 1)?.[0];
  }

  /** What is said to a group of one is said to that student. */
  markGroup(questionId, answer, mark) {
    const alone = this.aloneWith(questionId, answer);
    this.groupMarks.set(`${questionId} ${answer}`, alone ? { ...mark, comment: null } : mark);
    if (!alone) return;
    const { ownMarks } = alone;
    const isOverruled = this.pointsByHand(questionId, ownMarks[questionId]) !== null;
    ownMarks[questionId] = isOverruled ? mark : { points: null, rubricItemIds: [], comment: mark.comment };
  }

  pointsByHand(questionId, mark) {
    if (!mark) return null;
    if (mark.points !== null || mark.rubricItemIds.length === 0) return mark.points;
    const sum = mark.rubricItemIds.reduce((total, id) => total + this.rubric[id], 0);
    return Math.min(sum, pointsOf[questionId]);
  }

  pointsByKey(questionId, answer) {
    const accepted = this.accepted[questionId];
    if (answer === 'blank') return 0;
    if (!accepted?.size || answer === 'unreadable') return null;
    return accepted.has(answer) ? pointsOf[questionId] : 0;
  }

  marksOf({ answers = {}, ownMarks }) {
    const marks = Object.entries(answers).map(([id, answer]) => {
      const given = [ownMarks[id], this.groupMarks.get(`${id} ${answer}`)];
      const byHand = given.find((mark) => this.pointsByHand(id, mark) !== null);
      const mark = {
        points: byHand ? this.pointsByHand(id, byHand) : this.pointsByKey(id, answer),
        comment: given[0]?.comment ?? given[1]?.comment ?? null,
        ticks: (byHand?.rubricItemIds ?? []).map((item) => [item, this.rubric[item]]),
      };
      return [id, mark];
    });
    return Object.fromEntries(marks);
  }

  /** What returning the work now would tell the student. */
  resultOf(work) {
    const marks = this.marksOf(work);
    const points = Object.values(marks).map((mark) => mark.points);
    const sum =
      points.length > 0 && !points.includes(null) ? points.reduce((total, each) => total + each) : null;
    return { score: work.typedScore ?? sum, feedback: work.feedback ?? null, marks };
  }

  review(work, { feedback, score, redo }) {
    Object.assign(work, { feedback, typedScore: score ?? work.typedScore });
    const result = this.resultOf(work);
    // What the student already has is corrected at once.
    const held = this.holds && (redo ? hasMarks(result) : !work.shown || isFirstMark(result, work.shown));
    work.review = { result, redo, held };
    if (redo) Object.assign(work, { feedback: null, typedScore: null });
    work.shown = redo || held ? undefined : result;
    if (redo || !held) work.owe('feedback');
    else delete work.mail.feedback;
  }

  release({ people, showKey }) {
    this.showsKey = showKey;
    if (!people) this.holds = false;
    for (const work of this.sending.works) {
      const { person, review, state, hasLeft } = work;
      if (person.erased || people?.includes(person) === false) continue;
      // The product follows the roster a little later, so it may or may not hold this work as canceled.
      if (review?.held && review.redo && hasLeft) review.maybeReleased = true;
      if (review?.maybeReleased) work.owe('feedback', false);
      if (state === 'canceled' || review?.maybeReleased) continue;
      if (!review && work.answers && this.resultOf(work).score !== null) {
        work.review = { result: this.resultOf(work), redo: false, held: true };
        work.close('done');
      }
      if (!work.review?.held) continue;
      work.review.held = false;
      work.shown = work.review.redo ? undefined : work.review.result;
      work.owe('feedback');
    }
  }

  /** Call this after any change to marks, the key or the rubric. Reviews follow, and so does mail. */
  followChanges(now) {
    for (const work of this.answered) {
      const { review } = work;
      const result = this.resultOf(work);
      if (!review || review.redo || isDeepStrictEqual(result, review.result)) continue;
      if (result.score === null && review.result.score !== null) {
        work.takeBack();
        continue;
      }
      const before = review.result;
      review.result = result;
      if (this.holds && isFirstMark(result, before)) {
        review.held = true;
        delete work.mail.feedback;
      }
      work.shown = review.held ? undefined : result;
      if (review.held || result.score === null) continue;
      // The mail waits for further changes, and is not needed if they undo the first.
      review.recent = [...(now < review.quietUntil ? review.recent : []), before];
      review.quietUntil = now + QUIET;
      work.owe('feedback');
      if (review.recent.some((earlier) => isDeepStrictEqual(earlier, result))) work.relax('feedback');
    }
  }
}

function hasMarks({ score, marks }) {
  return (
    score !== null || Object.values(marks).some(({ points, comment }) => points !== null || comment !== null)
  );
}

function isFirstMark(result, before) {
  return hasMarks(result) && !hasMarks(before);
}
