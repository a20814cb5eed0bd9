import type { Delivery } from '@chalkpost/contract';
import type { Fault, Transport } from '@chalkpost/mail';
import { column, type WrittenRow } from '@chalkpost/projections';
import type { StatusFacts } from './status.rules';

export const recipientColumns = {
  instanceId: column.uuid,
  personId: column.uuid,
  teacher: column.uuid,
  progress: column.text.of<StatusFacts['progress']>(),
  dueDate: column.time,
  expectsWork: column.boolean,
  delivery: column.text.of<Delivery>(),
  deliveryDetail: column.text.orNull(),
  deliveryFault: column.text.of<Fault>().orNull(),
  transport: column.text.of<Transport>().orNull(),
  queuedAt: column.time,
  sentAt: column.time.orNull(),
  /** The last message other than the homework itself. Reminders count from it. */
  toldAt: column.time.orNull(),
  remindedAt: column.time.orNull(),
  submittedAt: column.time.orNull(),
  late: column.boolean,
  onTimeAt: column.time.orNull(),
  feedback: column.text.orNull(),
  /** The review's or, until there is one, the mark sheet's. */
  score: column.double.orNull(),
  maxScore: column.double.orNull(),
  /** The work is fully marked, and has not been returned. */
  marked: column.boolean,
  marksHeld: column.boolean,
  reviewedAt: column.time.orNull(),
  redo: column.boolean,
  /** The due time that came before their homework could be mailed. */
  heldFor: column.time.orNull(),
  /** The last time that it was canceled for them, it was by the teacher and by name. */
  excused: column.boolean,
  /** The last `delivery` that was not `queued`, and the last `sentAt`. */
  formerDelivery: column.text.of<Delivery>().orNull(),
  formerlySentAt: column.time.orNull(),
  /** The work is closed, and the teacher has asked for its link to be sent again. */
  wantsLink: column.boolean,
  /** Of the student's mail with their current feedback. */
  feedbackSequence: column.integer.orNull(),
  feedbackFault: column.text.of<Fault>().orNull(),
  feedbackDetail: column.text.orNull(),
};

export type RecipientRow = WrittenRow<typeof recipientColumns>;
