import type { AnswerGroup, Marking, StudentMarks } from '@chalkpost/api-client';
import { rubricPoints } from '@chalkpost/contract';
import { byId, type School, type StoredInstance, type Work } from './school';

type Given = AnswerGroup['given'];
type Question = StoredInstance['questions'][number];
type AnswerMark = StudentMarks['questions'][string];

/** Whose mark it is: a person's id, or the key of a group of equal answers. */
interface MarkName {
  instanceId: string;
  owner: string;
  questionId?: string;
}

export function givenTo(school: School, { instanceId, owner, questionId }: MarkName): Given {
  return (
    school.marks[`${instanceId} ${owner} ${questionId}`] ?? { points: null, rubricItemIds: [], comment: null }
  );
}

export function giveMark(school: School, name: MarkName, change: Partial<Given>): void {
  const before = givenTo(school, name);
  const { points = before.points, rubricItemIds = before.rubricItemIds, comment = before.comment } = change;
  school.marks[`${name.instanceId} ${name.owner} ${name.questionId}`] = { points, rubricItemIds, comment };
}

/** An answer is right if it is in the key, letter for letter. Any other is wrong where there are options. */
export function answerMark(school: School, work: Work, question: Question): AnswerMark {
  const { instanceId, personId, handIn } = work;
  const { id: questionId, accepted = [], options } = question;
  const key = handIn?.answers ? (handIn.answers[questionId]?.join(', ') ?? 'blank') : null;
  const given = givenTo(school, { instanceId, owner: personId, questionId });
  const shared = givenTo(school, { instanceId, owner: key ?? '', questionId });
  const { rubric } = byId(school.instances, instanceId);
  const byHand = pointsOf(given, rubric, question.points) ?? pointsOf(shared, rubric, question.points);
  const byKey =
    key === null ? null : accepted.includes(key) ? question.points : options || key === 'blank' ? 0 : null;
  const points = byHand ?? byKey;
  const by = points === null ? null : byHand === null ? 'key' : 'hand';
  return {
    key,
    points,
    by,
    given,
    comment: given.comment ?? shared.comment,
    rubricItemIds: given.rubricItemIds,
  };
}

export function marksView(school: School, work: Work): StudentMarks {
  const { instanceId, personId, submittedAt } = work;
  const { questions, rubric, maxScore, holdMarks } = byId(school.instances, instanceId);
  const marks = questions.map((question) => [question.id, answerMark(school, work, question)] as const);
  const own = givenTo(school, { instanceId, owner: personId });
  const given = { ...own, comment: own.comment ?? (work.redo ? null : work.feedback) };
  const whole = { given, points: pointsOf(given, rubric, maxScore) };
  const isSummed = marks.length > 0 && marks.every(([, { points }]) => points !== null);
  const sum = isSummed ? marks.reduce((total, [, { points }]) => total + (points ?? 0), 0) : null;
  const score = whole.points ?? sum ?? work.score;
  return {
    submittedAt,
    state: stateOf(work, score),
    score,
    maxScore,
    holdMarks,
    whole,
    questions: Object.fromEntries(marks),
  };
}

/** All who have handed in. */
export function deskStudents(school: School, instanceId: string): Marking['students'] {
  return handedIn(school, instanceId).map((work) => {
    const { personId, fullName, submittedAt, late } = work;
    const { state, score } = marksView(school, work);
    return { personId, fullName, submittedAt, late, state, score };
  });
}

export function answerGroups(school: School, instanceId: string, question: Question): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  for (const work of handedIn(school, instanceId)) {
    const { key, ...mark } = answerMark(school, work, question);
    if (key === null) continue;
    const values = work.handIn?.answers?.[question.id] ?? [];
    const personIds = [...(groups.get(key)?.personIds ?? []), work.personId];
    groups.set(key, {
      ...mark,
      key,
      values,
      personIds,
      answer: values.join(', '),
      files: [],
      count: personIds.length,
      awaiting: mark.points === null ? personIds.length : 0,
      given: givenTo(school, { instanceId, owner: key, questionId: question.id }),
    });
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}

export function handedIn(school: School, instanceId: string): Work[] {
  return school.work.filter((work) => work.instanceId === instanceId && work.submittedAt);
}

function pointsOf({ points, rubricItemIds }: Given, rubric: Marking['rubric'], maximum: number | null) {
  return points ?? (rubricItemIds.length > 0 ? rubricPoints(rubric, rubricItemIds, maximum) : null);
}

function stateOf({ redo, marksHeld, status }: Work, score: number | null): StudentMarks['state'] {
  if (redo) return 'redo';
  if (marksHeld) return 'held';
  if (status === 'done') return 'returned';
  return score === null ? 'awaiting' : 'marked';
}
