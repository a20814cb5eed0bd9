import type { AnswerGroup, MarkedQuestion } from '@chalkpost/api-client';
import { isLongerThan, limits, takesKey } from '@chalkpost/contract';
import { CLEARED, undoing } from '../marks/mark-change';
import type { Change, KeyChange, MarkChange } from '../saving/change';

interface KeyStep {
  label: string;
  changes: Change[];
  undo: Change[];
}

export function keyStep(question: MarkedQuestion, change: KeyChange, acceptedGroup?: string): KeyStep {
  const { id: questionId, accepted = [] } = question;
  const undo: KeyChange = {
    accept: change.reject,
    reject: change.accept?.filter((text) => !accepted.includes(text)),
    tolerance: change.tolerance === undefined ? undefined : (question.tolerance ?? 0),
  };
  return {
    label: 'Changing the key',
    changes: [{ kind: 'key', questionId, change, acceptedGroup }],
    undo: [{ kind: 'key', questionId, change: undo }],
  };
}

/** How to put this answer into the key, or take it out again. Nothing, if neither can be done from its row. */
export function acceptance(
  question: MarkedQuestion,
  { key, values, points, by, given }: AnswerGroup,
): { accepts: boolean; step: KeyStep } | undefined {
  const { id: questionId, kind, accepted = [] } = question;
  if (!takesKey(kind) || values.length === 0 || values.some((text) => isLongerThan(text, limits.option)))
    return;

  const own = accepted.filter((text) => values.some((value) => folded(value) === folded(text)));
  if (by === 'key' && points === question.points)
    return own.length > 0 ? { accepts: false, step: keyStep(question, { reject: own }) } : undefined;

  // A multiple choice has one right set of options, so this one replaces it.
  const reject = kind === 'multiple' ? accepted.filter((text) => !values.includes(text)) : undefined;
  const step = keyStep(question, { accept: values, reject }, key);
  if (by !== 'hand' || !given) return { accepts: true, step };

  // The teacher's own mark would otherwise go on overruling the key.
  const marking = (mark: MarkChange): Change => ({ kind: 'group-mark', questionId, key, mark });
  const changes = [marking(CLEARED), ...step.changes];
  return {
    accepts: true,
    step: { ...step, changes, undo: [...step.undo, marking(undoing(CLEARED, given))] },
  };
}

function folded(text: string) {
  return text.trim().toLowerCase();
}
