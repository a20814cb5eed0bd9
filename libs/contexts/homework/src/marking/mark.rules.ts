import { formatCount, isLongerThan, limits } from '@chalkpost/contract';
import { Invalid, isSame, NotFound, Refusal } from '@chalkpost/rules';
import { questionsOf } from '../assignments/assignment.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { instanceAfter, recipientOf, sentContentOf, type Instance } from '../instances/instance.rules';
import { refuseUnseen, uncanceled } from '../reviews/review-guards.rules';
import { changeScheme, questionOf } from './change-scheme.rules';
import { checkWork } from './check-work.rules';
import { changedMark, markableOf, refuseAbove, type HandMarkInput } from './hand-mark.rules';
import { schemeOf } from './mark-scheme.rules';
import { groupIdOf } from './mark-sheet.rules';
import { withRemarking } from './remark.rules';

export interface GroupMarking extends HandMarkInput {
  questionId: string;
  /** The group of equal answers. */
  key: string;
}

/** Marks all equal answers to a question, also those that come later. A student's own mark stays. */
export function markAnswers(
  instance: Instance,
  { questionId, key: group, ...input }: GroupMarking,
  now: number,
): InstanceEvent[] {
  const markable = markableOf(schemeOf(instance), questionOf(instance, questionId));
  const members = [
    ...instance.recipients.filter(({ sheet }) => sheet?.questions[questionId]?.group === group),
  ];
  const before = instance.groupMarks.get(groupIdOf({ questionId, group }))?.mark;
  if (members.length === 0 && !before) throw new NotFound('Answer');

  // A comment on one student's answer is about that student, so it is stored under their key.
  // The teacher's row leaves out work that is being redone or was canceled.
  const listed = members.filter(([, { progress }]) => progress === 'submitted' || progress === 'done');
  const [personId, alone] = [listed, members].find(({ length }) => length === 1)?.[0] ?? [];
  const sheet = alone?.sheet;
  const ownInput = sheet?.questions[questionId]?.own?.points == null ? { comment: input.comment } : input;
  const own = personId && sheet ? ownMarking(instance, personId, { ...ownInput, questionId }) : [];
  const shared = sheet && input.comment !== undefined ? { ...input, comment: null } : input;
  const mark = changedMark(before, shared, markable) ?? null;
  const marked: InstanceEvent[] = isSame(mark, before ?? null)
    ? []
    : [{ type: 'AnswersMarked', data: {}, text: { questionId, group, mark } }];
  const returned = members.flatMap(([id, { review }]) => (review ? id : []));
  return withRemarking(instance, [...marked, ...own], now, returned.sort());
}

export interface OwnMarking extends HandMarkInput {
  /** Without it, the mark is for the work as a whole, and its comment is the feedback. */
  questionId?: string;
  outOf?: number | null;
  /** When the hand-in that the teacher has read was made. */
  submittedAt?: string;
}

/** Saves one student's own mark. Work that has not been returned stays so. */
export function markWork(
  instance: Instance,
  personId: string,
  input: OwnMarking,
  now: number,
): InstanceEvent[] {
  const recipient = uncanceled(instance, personId);
  refuseUnseen(recipient, input);
  if (recipient.review?.redo)
    throw new Refusal(
      'redo-requested',
      'They were asked to redo this. Review it to close it, or wait for their next hand-in.',
    );
  if (input.questionId && input.outOf) throw new Invalid('outOf is for the work as a whole');
  if (input.questionId && isLongerThan(input.comment ?? '', limits.markComment))
    throw new Invalid(`Comment cannot exceed ${formatCount(limits.markComment)} characters`);
  const { score: points, events } = scaledScore(instance, input.points, input.outOf);
  const marked = ownMarking(instanceAfter(instance, events, now), personId, { ...input, points });
  return withRemarking(instance, [...events, ...marked], now, events.length > 0 ? undefined : [personId]);
}

export function ownMarking(instance: Instance, personId: string, input: OwnMarking): InstanceEvent[] {
  const question = input.questionId === undefined ? undefined : questionOf(instance, input.questionId);
  const sheet = checkWork(instance, recipientOf(instance, personId));
  const entry = question && sheet.questions[question.id];
  const before = entry ? entry.own : sheet.whole;
  const mark = changedMark(before, input, markableOf(schemeOf(instance), question));
  if (isSame(mark, before)) return [];
  if (!question || !entry) {
    const { work, questions, unscored, takenOut } = sheet;
    return [
      {
        type: 'WorkMarked',
        data: { personId },
        personal: { work, questions, whole: mark, unscored, takenOut },
      },
    ];
  }
  const data = { personId, question: questionsOf(sentContentOf(instance)).indexOf(question) + 1 };
  const questions = { ...sheet.questions, [question.id]: { ...entry, own: mark } };
  return [{ type: 'WorkMarked', data, personal: { ...sheet, questions } }];
}

/** "7 out of 10" gives homework that has no maximum the maximum 10, and is 14 where the maximum is 20. */
export function scaledScore(
  instance: Instance,
  score: number | null | undefined,
  outOf?: number | null,
): { score?: number | null; events: InstanceEvent[] } {
  if (!outOf || score === null || score === undefined) return { score, events: [] };
  refuseAbove(outOf, score);
  const { maxScore } = schemeOf(instance);
  if (maxScore === null) return { score, events: changeScheme(instance, { maxScore: outOf }) };
  return {
    score: maxScore === outOf ? score : Math.round((score / outOf) * maxScore * 100) / 100,
    events: [],
  };
}
