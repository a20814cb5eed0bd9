import { formatZonedTime, limits } from '@chalkpost/contract';
import { isSame, readDueTime, Refusal, toIso } from '@chalkpost/rules';
import {
  checklistOf,
  questionsOf,
  type AssignmentContent,
  type AssignmentText,
  type AuthoredContent,
} from '../assignments/assignment.rules';
import { identifyItems } from '../assignments/checklist.rules';
import { withMarking, type MarkingInput } from '../assignments/marking-input.rules';
import {
  correctedParts,
  type CorrectedPart,
  type CorrectionIds,
  type InstanceEvent,
} from '../instances/instance-events.rules';
import { sentContentOf, termsOf, type Instance } from '../instances/instance.rules';
import { refuseLosingMarks } from '../marking/change-scheme.rules';
import { schemeChange, schemeOf } from '../marking/mark-scheme.rules';
import { withRemarking } from '../marking/remark.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { formerQuestionsAfter } from '../worksheets/worksheet.rules';

/** What is not given stays. */
interface Correction
  extends Partial<Omit<AssignmentText, 'description' | 'questions'>>, Omit<MarkingInput, 'holdMarks'> {
  dueDate?: string;
  notify?: boolean;
}

interface Context {
  /** The instance's text as it stands, which is its assignment's while it has none of its own. */
  content: AuthoredContent & CorrectionIds;
  /** The teacher's now, in which they wrote the date. */
  zone: string;
  now: number;
}

export function correct(instance: Instance, given: Correction, context: Context): InstanceEvent[] {
  const { scheduledSendDate } = termsOf(instance);
  if (instance.canceled) throw new Refusal('homework-canceled', 'Canceled homework cannot be corrected');
  const before = context.content;
  const { type, description } = before;
  const marked = withMarking(before, given);
  const text: AssignmentText = {
    title: given.title ?? before.title,
    instructions: given.instructions ?? before.instructions,
    description,
    checklist: given.checklist ?? before.checklist,
    attachments: given.attachments ?? before.attachments,
    ...(marked.questions && { questions: marked.questions }),
  };
  const parts = partsThatDiffer(before, { ...text, type });
  const dueDate = correctedDueDate(instance, given.dueDate, context);
  const rescheming = schemeChange(schemeOf(before), schemeOf(marked));
  if (rescheming.length > 0) refuseLosingMarks(instance, marked);

  if (!instance.fixed) {
    // Nobody has it yet. With only a new date, it goes on taking its assignment's newest text.
    const events: InstanceEvent[] = [];
    if (parts.length > 0 || rescheming.length > 0) {
      refuseOneMore(instance);
      // Questions and keys must match, so it stops following its assignment in both at once.
      events.push(
        { type: 'InstanceCorrected', data: { type, parts }, text },
        ...schemeChange(schemeOf(instance), schemeOf(marked)),
      );
    }
    if (dueDate) events.push({ type: 'InstanceRescheduled', data: { dueDate, scheduledSendDate } });
    return events;
  }

  if (parts.length === 0 && !dueDate) return withRemarking(instance, rescheming, context.now);
  refuseOneMore(instance);
  const notifying = given.notify ? { notify: true as const } : {};
  const events: InstanceEvent[] = [
    {
      type: 'InstanceCorrected',
      data: { type, parts, ...(dueDate && { dueDate }), ...notifying },
      text: { ...text, ...idsAfter(instance, { ...text, type }) },
    },
    ...rescheming,
    ...(dueDate ? dueTimesAfter(instance, Date.parse(dueDate)) : []).map((data): InstanceEvent => ({
      type: 'DueDateCorrected',
      data: { ...data, ...notifying },
    })),
  ];
  return withRemarking(instance, events, context.now);
}

function idsAfter(instance: Instance, corrected: AssignmentContent): CorrectionIds {
  if (corrected.type === 'checklist')
    return identifyItems(
      corrected,
      instance.texts.map(({ content }) => content),
    );
  if (corrected.type !== 'worksheet') return {};
  const { questions = [], formerQuestions } = sentContentOf(instance);
  return { formerQuestions: formerQuestionsAfter(questionsOf(corrected), { questions, formerQuestions }) };
}

/** As a student would see it. */
export function partsThatDiffer(one: AssignmentContent, other: AssignmentContent): CorrectedPart[] {
  const shown = (content: AssignmentContent): Record<CorrectedPart, unknown> => ({
    ...content,
    checklist: checklistOf(content),
    questions: questionsOf(content),
    attachments: content.attachments.map(({ id }) => id).sort(),
  });
  const [before, after] = [shown(one), shown(other)];
  return correctedParts.filter((part) => !isSame(before[part], after[part]));
}

/** Each text stays in the stream's state, and is written out again to find our quote in a reply. */
function refuseOneMore({ corrections }: Instance): void {
  if (corrections < limits.corrections) return;
  throw new Refusal(
    'too-many-corrections',
    `This homework can be corrected at most ${limits.corrections} times. Cancel it, and assign it again.`,
  );
}

/** It must be still to come. Then no work that is in can become late, and nobody is overdue when they get the mail. */
function correctedDueDate(
  instance: Instance,
  given: string | undefined,
  { zone, now }: Context,
): string | undefined {
  if (given === undefined) return undefined;
  const dueAt = readDueTime(given, zone);
  if (dueAt === Date.parse(termsOf(instance).dueDate)) return undefined;
  const due = formatZonedTime(dueAt, zone);
  if (dueAt <= now) throw new Refusal('due-date-passed', `The new due date, ${due}, has passed`);
  const { fixed, sendsAt = now } = instance;
  if (fixed || dueAt > sendsAt) return toIso(dueAt);
  throw new Refusal(
    'due-before-send',
    `The due date, ${due}, must be after the send date, ${formatZonedTime(sendsAt, zone)}`,
  );
}

/** A later date takes time from nobody. An earlier one gives time to nobody, and stops at what a student was granted. */
function dueTimesAfter(instance: Instance, corrected: number): { personIds: string[]; dueDate: string }[] {
  const isLater = corrected > Date.parse(termsOf(instance).dueDate);
  const dueTimeOf = ({ dueAt, grantedDueAt = 0 }: Recipient): number =>
    isLater ? Math.max(dueAt, corrected) : Math.min(dueAt, Math.max(corrected, grantedDueAt));
  return instance.recipients
    .filter((recipient) => dueTimeOf(recipient) !== recipient.dueAt || (isLater && recipient.handIn?.late))
    .groupBy(dueTimeOf)
    .toArray()
    .sort(([one], [other]) => one - other)
    .map(([dueAt, recipients]) => ({ personIds: [...recipients.keys()].sort(), dueDate: toIso(dueAt) }));
}
