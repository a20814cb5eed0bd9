import type { NotificationOutcome } from '@chalkpost/accounts/rules';
import type { Original, StoredFile } from '@chalkpost/files/rules';
import type { Fault, Transport } from '@chalkpost/mail/rules';
import type { Reader } from '@chalkpost/roster/rules';
import type { AssignmentText, AssignmentType } from '../assignments/assignment.rules';
import type { ItemIds } from '../assignments/checklist.rules';
import type { MarkSchemeSet } from '../marking/mark-scheme.rules';
import type { Breakdown, HandMark, MarkSheet } from '../marking/mark-sheet.rules';
import type { Answers, FormerQuestion } from '../worksheets/question.rules';

/** What the teacher chose when assigning: the audience, dates and reminders. It is for one person, for chosen people or for groups, and never for a mix. */
export interface InstanceTerms {
  assignmentId: string;
  personId: string | null;
  /** Two or more chosen people. */
  personIds?: string[];
  groupIds: string[];
  dueDate: string;
  scheduledSendDate: string | null;
  /** The teacher's zone when the homework was assigned. Mail and reminders keep to it. */
  timeZone: string;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
  /** The run of which this is a step. */
  runId?: string;
  /** Its run admits each student when they have handed in the step before. */
  gated?: true;
}

export type CancelReason =
  | 'by-teacher'
  | 'assignment-deleted'
  | 'group-deleted'
  | 'person-deleted'
  | 'left-group'
  | 'archived'
  | 'no-recipients';

export const mailKinds = [
  'homework',
  'reminder',
  'overdue',
  'extension',
  'correction',
  'feedback',
  'canceled',
] as const;
export type MailKind = (typeof mailKinds)[number];

/** Names one message, however often that is tried. */
export interface MailName {
  personId: string;
  reader: Reader;
  kind: MailKind;
  /** Counts the messages to this reader about this recipient's work, from 0. */
  sequence: number;
}

export interface Mailing extends MailName {
  linkGeneration: number;
  /** The revision that the message was written from. What happened later needs another message. */
  asOf: number;
  /** The message had no link, so a reply to it is the way to hand in. */
  asksForReply?: true;
  /** A guardian is to get a copy. */
  copied?: true;
}

export interface Work {
  answer: string;
  /** The ids of checklist items. */
  ticked: number[];
  files: StoredFile[];
  /** To a worksheet's questions. */
  answers?: Answers;
  /** Of the text that the student's page showed, if a correction has changed the questions since. */
  textRevision?: number;
}

/** When and how a hand-in arrived. */
export interface HandInMetadata {
  /** For a reply, when it reached the mailbox, which may be long before it was read. */
  submittedAt: string;
  /** Whether the work counts as late. */
  late: boolean;
  /** When the work was in on time, if this changes it after the due time. */
  onTimeAt?: string;
  /** The reply that brought the work. Null if it came by the student's page. */
  replyId: string | null;
}

export interface Review {
  feedback: string | null;
  score: number | null;
}

/** A review as the student gets it. */
export interface FullReview extends Review {
  breakdown?: Breakdown;
}

export interface ReviewFlags {
  /** The student is shown no marks until they are released. */
  held?: true;
  /** It follows a change to the marks of work that had been returned. */
  remarked?: true;
}

/** What a correction adds to an instance's text, so that ticks and answers stay with what they were given to. */
export interface CorrectionIds extends ItemIds {
  formerQuestions?: FormerQuestion[] | null;
}

export interface ReplyText {
  /** The sender's address. */
  from: string;
  subject: string;
  /** Without what it quotes. */
  text: string;
  files: StoredFile[];
  /** Null if it had no room. Absent if the message was not read, or came before originals were kept. */
  original?: Original | null;
}

/** Why it was canceled, and whether those who have had the homework are mailed about it. */
interface Canceling {
  reason: CancelReason;
  notify?: true;
}

/** Where a message was to go, and what the mail server said. */
interface Refused {
  address: string;
  reply: string;
}

export const correctedParts = ['title', 'instructions', 'checklist', 'questions', 'attachments'] as const;
export type CorrectedPart = (typeof correctedParts)[number];

/** A person's work in an instance passes to the person into whom they were merged. */
export interface RecipientMerge {
  personId: string;
  fromPersonId: string;
  /** The duplicate's work was further, or the only one, and is what counts from now on. */
  takesOver: boolean;
  /** Which of the kept person's link generations the duplicate's homework mail stands for, or -1. */
  linkGeneration: number;
}

type About<Data> = { personId: string } & Data;

export type InstanceEvent =
  | { type: 'InstanceCreated'; data: InstanceTerms }
  /** Without `timeZone`, the instance keeps its own. */
  | {
      type: 'InstanceRescheduled';
      data: Pick<InstanceTerms, 'dueDate' | 'scheduledSendDate'> & { timeZone?: string };
    }
  /** This due time came before the homework had been mailed to them. It names nobody if the instance has not been sent. */
  | { type: 'HomeworkHeld'; data: { personIds: string[]; dueDate: string } }
  /** `asOf` is the revision of the last hold that the teacher's mail covered. */
  | { type: 'HoldAnnounced'; data: { asOf: number; outcome: NotificationOutcome } }
  | { type: 'InstanceExtended'; data: { dueDate: string } }
  | {
      type: 'InstanceCorrected';
      /** `parts` are those of the text that changed. `dueDate` is given if it did. */
      data: { type: AssignmentType; parts: CorrectedPart[]; dueDate?: string; notify?: true };
      text: AssignmentText & CorrectionIds;
    }
  | { type: 'DueDateCorrected'; data: { personIds: string[]; dueDate: string; notify?: true } }
  | { type: 'InstanceCanceled'; data: Canceling }
  | {
      type: 'RecipientsFixed';
      data: { personIds: string[]; dueDate: string; rosterRevision: number; type: AssignmentType };
      text: AssignmentText;
    }
  | {
      type: 'RecipientsAdded';
      data: { personIds: string[]; dueDate: string; type: AssignmentType; maxScore?: number };
    }
  | { type: 'RecipientsCanceled'; data: { personIds: string[] } & Canceling }
  | { type: 'RecipientsRestored'; data: { personIds: string[] } }
  | { type: 'RecipientsExtended'; data: { personIds: string[]; dueDate: string } }
  | { type: 'RecipientsMerged'; data: RecipientMerge }
  | { type: 'RecipientsTickedOff'; data: { personIds: string[] } }
  | {
      type: 'ResendRequested';
      data: { personIds: string[]; reason: 'by-teacher' | 'new-link' | 'resubscribed' };
    }
  /** For any message but a student's own homework mail, which `ResendRequested` asks for. */
  | { type: 'RedeliveryRequested'; data: { personIds: string[]; reader: Reader; kind: MailKind } }
  | { type: 'RemindersRequested'; data: { personIds: string[] } }
  | {
      type: 'EmailSent';
      /** `reached`: it was a later message, and the student no longer counts as not reached. */
      data: Mailing & { transport: Transport; reached?: true };
      personal: { address: string } | null;
    }
  | { type: 'EmailDelayed'; data: MailName & { fault: Fault }; personal: Refused | null }
  | {
      type: 'EmailFailed';
      /** `undelivered`: it was a later message, and the student now counts as not reached. */
      data: Mailing & { fault: Fault; undelivered?: true };
      personal: Refused | null;
    }
  | {
      type: 'EmailBounced';
      /**
       * `undelivered` unless it was a copy, or the homework has been sent again since. `fault` is there if the
       * refusal was about the sender.
       */
      data: MailName & { undelivered: boolean; fault?: 'server' };
      personal: { reply: string } | null;
    }
  | { type: 'MailNeverLeft'; data: { personIds: string[] } }
  /** With `hadArrived`, it was a second copy of homework that they still owe. */
  | { type: 'MailWithdrawn'; data: { personIds: string[]; hadArrived?: true } }
  | { type: 'DraftSaved'; data: { personId: string }; personal: Work | null }
  | { type: 'WorkSubmitted'; data: About<HandInMetadata>; personal: Work | null }
  /** A reply was no hand-in after all. The hand-in that it had replaced, if any, counts again. */
  | { type: 'HandInDismissed'; data: About<{ restored: HandInMetadata | null }>; personal?: Work | null }
  | {
      type: 'WorkReviewed';
      /** `released`: it is one of those that a release returns. */
      data: About<{ redoBy: string | null; notify: boolean; released?: true } & ReviewFlags>;
      personal: FullReview | null;
    }
  | MarkSchemeSet
  /** The marks that the key and the rubric give, after a hand-in or a change to either. */
  | { type: 'WorkChecked'; data: { personId: string }; personal: MarkSheet | null }
  /** `question` is its number, from 1. Without it, the teacher marked the work as a whole. */
  | { type: 'WorkMarked'; data: About<{ question?: number }>; personal: MarkSheet | null }
  /** It names nobody: only a person's own mark sheet, which is under their key, says which group they are in. */
  | {
      type: 'AnswersMarked';
      data: Record<string, never>;
      text: { questionId: string; group: string; mark: HandMark | null };
    }
  /** `returning` are those among them whose work is fully marked and has no review yet. */
  | { type: 'MarksReleased'; data: { personIds: string[]; returning: string[] } }
  /** What a change means for each student did not fit into one append. */
  | { type: 'RemarkingDeferred'; data: Record<string, never> }
  /** `remarked`: a change to the marks has left returned work without a score. */
  | { type: 'WorkReopened'; data: About<{ progress: 'open' | 'submitted'; remarked?: true }> }
  | {
      type: 'ReplyReceived';
      /** `failedDmarc`: according to the server that received it, so its sender may be forged. */
      data: About<{ replyId: string; receivedAt: string; failedDmarc?: true }>;
      personal: ReplyText | null;
    }
  | { type: 'ReplyForwarded'; data: About<{ replyId: string; delivered: boolean }> };

const clearingLateness = [
  'RecipientsExtended',
  'DueDateCorrected',
] as const satisfies InstanceEvent['type'][];
export type ClearingLateness = Extract<InstanceEvent, { type: (typeof clearingLateness)[number] }>;

/**
 * Whether the event gives its recipients a due time in the future, so that work which was handed in late now counts as
 * on time. The fold, the attempts and every read table that stores lateness go by this.
 */
export function clearsLateness<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, ClearingLateness> {
  return clearingLateness.some((type) => type === event.type);
}
