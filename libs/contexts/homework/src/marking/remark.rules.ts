import { isSame } from '@chalkpost/rules';
import { questionsOf } from '../assignments/assignment.rules';
import { contentOfReview } from '../hand-ins/attempts.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { instanceAfter, recipientOf, sentContentOf, type Instance } from '../instances/instance.rules';
import { saysSomething, waitsForRelease } from '../reviews/held-marks.rules';
import { checkWork } from './check-work.rules';
import { effortOfChecking, unchangedQuestions } from './checking-effort.rules';
import { currentMark, markableOf } from './hand-mark.rules';
import { schemeOf } from './mark-scheme.rules';
import { reviewOf, totalOf, type MarkSheet } from './mark-sheet.rules';

/**
 * An append takes 1 MiB. Encryption adds a third to an event, and the envelope about 700 bytes. The effort is about a
 * tenth of a second, during which no other request is served.
 */
const BATCH = { bytes: 500_000, envelopeBytes: 700, effort: 2_000_000 };

/** A teacher's change, and what follows from it for the students, or for `only` some of them. */
export function withRemarking(
  instance: Instance,
  events: InstanceEvent[],
  now: number,
  only?: string[],
): InstanceEvent[] {
  if (events.length === 0 || !instance.fixed) return events;
  const changed = instanceAfter(instance, events, now);
  const batch = remark(changed, now, {
    only,
    spent: bytesOf(events),
    unchanged: unchangedQuestions(instance, changed),
  });
  const deferred: InstanceEvent[] = batch.rest ? [{ type: 'RemarkingDeferred', data: {} }] : [];
  return [...events, ...batch.events, ...deferred];
}

/** A change to one student's work, and its automatic marks. */
export function withChecking(
  instance: Instance,
  events: InstanceEvent[],
  personId: string,
  now: number,
): InstanceEvent[] {
  if (!recipientOf(instance, personId).sheet && questionsOf(sentContentOf(instance)).length === 0)
    return events;
  const changed = instanceAfter(instance, events, now);
  return [
    ...events,
    { type: 'WorkChecked', data: { personId }, personal: checkWork(changed, recipientOf(changed, personId)) },
  ];
}

export interface RemarkBatch {
  events: InstanceEvent[];
  /** The recipients who have not been looked at, if the batch was full first. */
  rest?: string[];
}

/**
 * Brings marks into line with the key and the rubric, and reviews into line with the marks. It compares states, so it
 * can run at any time and any number of times.
 */
export function remark(
  instance: Instance,
  now: number,
  { only, spent = 0, unchanged }: { only?: string[]; spent?: number; unchanged?: Set<string> } = {},
): RemarkBatch {
  const personIds = only ?? [...instance.recipients.keys()].sort();
  const events: InstanceEvent[] = [];
  let bytes = spent;
  const fits = (more: InstanceEvent[]): boolean => {
    const isFirst = bytes === 0;
    bytes += bytesOf(more);
    if (!isFirst && bytes > BATCH.bytes) return false;
    events.push(...more);
    return true;
  };
  if (!outdatedGroupMarks(instance).every((event) => fits([event]))) return { events, rest: personIds };
  const current = instanceAfter(instance, events, now);
  const effortFor = effortOfChecking(current);
  let effort = 0;
  const full = personIds.findIndex((personId) => {
    const recipient = current.recipients.get(personId);
    if (!recipient?.sheet) return false;
    if (effort > BATCH.effort) return true;
    // An earlier change may not have reached this sheet yet, and a release mails it at once.
    const settled = recipient.isReleased ? undefined : unchanged;
    effort += effortFor(recipient, settled);
    // A sheet and its review may each fill an append.
    return !remarkOne(current, personId, settled).every((event) => fits([event]));
  });
  return full < 0 ? { events } : { events, rest: personIds.slice(full) };
}

function outdatedGroupMarks(instance: Instance): InstanceEvent[] {
  const questions = new Map(questionsOf(sentContentOf(instance)).map((question) => [question.id, question]));
  return [...instance.groupMarks.values()].flatMap(({ questionId, group, mark: before }) => {
    const question = questions.get(questionId);
    const mark = question ? (currentMark(before, markableOf(schemeOf(instance), question)) ?? null) : before;
    return isSame(mark, before) ? [] : { type: 'AnswersMarked', data: {}, text: { questionId, group, mark } };
  });
}

function remarkOne(instance: Instance, personId: string, settled?: Set<string>): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  const sheet = checkWork(instance, recipient, settled);
  const checked: InstanceEvent[] = isSame(sheet, recipient.sheet)
    ? []
    : [{ type: 'WorkChecked', data: { personId }, personal: sheet }];
  return [...checked, ...reviewAgain(instance, personId, sheet)];
}

function reviewAgain(instance: Instance, personId: string, sheet: MarkSheet): InstanceEvent[] {
  const { review, isReleased, progress, handIn } = recipientOf(instance, personId);
  if (progress === 'canceled' || review?.redo || !(review ?? isReleased)) return [];
  const scheme = schemeOf(instance);
  const personal = reviewOf(sheet, instance.groupMarks, scheme.rubric);
  const { marked } = totalOf(sheet, instance.groupMarks);
  const closing = { personId, redoBy: null };
  if (!review)
    return marked
      ? [{ type: 'WorkReviewed', data: { ...closing, notify: true, released: true }, personal }]
      : [];
  if (isSame(personal, contentOfReview(review))) return [];
  // Work that has lost its score needs the teacher again, so it goes back to the Inbox.
  if (!marked && review.score !== null && handIn)
    return [{ type: 'WorkReopened', data: { personId, progress: 'submitted', remarked: true } }];
  const isHeld = review.held ?? waitsForRelease(scheme, personal, review);
  // Marks that are still being given are mailed once they are complete.
  const notify =
    saysSomething(personal, scheme.maxScore) && (marked || personal.feedback !== review.feedback);
  const data = isHeld ? ({ notify: false, held: true } as const) : { notify };
  return [{ type: 'WorkReviewed', data: { ...closing, ...data, remarked: true }, personal }];
}

function bytesOf(events: InstanceEvent[]): number {
  const encoder = new TextEncoder();
  return events.reduce(
    (sum, event) => sum + encoder.encode(JSON.stringify(event)).length + BATCH.envelopeBytes,
    0,
  );
}
