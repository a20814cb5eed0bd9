// Each function applies the changes that a response does not hold yet, so that a keystroke shows at once.
import type { AnswerGroup, MarkedQuestion, Marking, StudentMarks } from '@chalkpost/api-client';
import { rubricPoints } from '@chalkpost/contract';
import { itemsFor, NOTHING_GIVEN } from '../marks/mark-change';
import type { DeskData } from '../requests';
import type { Change, Given, MarkChange, RubricItem } from './change';

export function deskAfter(changes: Change[], { marking, questions }: DeskData): DeskData {
  return {
    marking: changes.reduce(markingAfter, marking),
    questions: questions.map((question) => changes.reduce(questionAfter, question)),
  };
}

function markingAfter(marking: Marking, change: Change): Marking {
  const { rubric, students, holdMarks, maxScore } = marking;
  switch (change.kind) {
    case 'settings':
      return { ...marking, ...change.settings };
    case 'own-mark':
      return { ...marking, maxScore: maxScore ?? change.outOf ?? null };
    case 'rubric-item': {
      const at = rubric.findIndex(({ id }) => id === change.item.id);
      return { ...marking, rubric: at < 0 ? [...rubric, change.item] : rubric.with(at, change.item) };
    }
    case 'rubric-removal':
      return { ...marking, rubric: rubric.filter(({ id }) => id !== change.itemId) };
    case 'return': {
      const state = change.redo ? 'redo' : holdMarks ? 'held' : 'returned';
      return {
        ...marking,
        students: students.map((one) => (one.personId === change.personId ? { ...one, state } : one)),
      };
    }
    default:
      return marking;
  }
}

function questionAfter(question: MarkedQuestion, change: Change): MarkedQuestion {
  if (change.kind !== 'key' || change.questionId !== question.id) return question;
  const { accept = [], reject = [], tolerance = question.tolerance } = change.change;
  const kept = (question.accepted ?? []).filter((text) => !reject.includes(text));
  return { ...question, tolerance, accepted: [...new Set([...kept, ...accept])] };
}

export function groupsAfter(
  changes: Change[],
  groups: AnswerGroup[],
  question: MarkedQuestion,
  rubric: RubricItem[],
): AnswerGroup[] {
  function groupAfter(group: AnswerGroup, change: Change): AnswerGroup {
    if (change.kind === 'key' && change.acceptedGroup === group.key)
      return { ...group, points: question.points, by: 'key', awaiting: 0 };
    if (change.kind !== 'group-mark' || change.key !== group.key) return group;
    const marked = markAfter(group, change.mark, itemsFor(rubric, question.id), question.points);
    if (marked.points === group.points) return marked;
    return { ...marked, awaiting: marked.points === null ? group.count : 0 };
  }
  const own = changes.filter((change) => 'questionId' in change && change.questionId === question.id);
  return groups.map((group) => own.reduce(groupAfter, group));
}

export function marksAfter(
  changes: Change[],
  marks: StudentMarks,
  personId: string,
  { marking: { rubric, maxScore }, questions }: DeskData,
): StudentMarks {
  return changes.reduce((before, change) => {
    if (change.kind !== 'own-mark' || change.personId !== personId) return before;
    const question = questions.find(({ id }) => id === change.questionId);
    if (!question)
      return { ...before, whole: markAfter(before.whole, change.mark, itemsFor(rubric), maxScore) };
    const mark = before.questions[question.id];
    const marked = mark && {
      [question.id]: markAfter(mark, change.mark, itemsFor(rubric, question.id), question.points),
    };
    return { ...before, questions: { ...before.questions, ...marked } };
  }, marks);
}

function markAfter<Mark extends { points: number | null; given: Given | null }>(
  mark: Mark,
  change: MarkChange,
  rubric: RubricItem[],
  max: number | null,
): Mark {
  const before = mark.given ?? NOTHING_GIVEN;
  const given = { ...before, ...change };
  if (change.comment !== undefined) mark = { ...mark, comment: change.comment };
  const byHand = ({ points, rubricItemIds }: Given) => points !== null || rubricItemIds.length > 0;
  if (byHand(given)) {
    const points = given.points ?? rubricPoints(rubric, given.rubricItemIds, max);
    return { ...mark, given, points, by: 'hand' };
  }
  // Only the server knows what lies under a mark that has been cleared.
  return byHand(before) ? { ...mark, given, points: null, by: null } : { ...mark, given };
}
