import type { AssignmentText, AssignmentType } from '../assignment/assignment';

export const reminderFrequencies = [1, 2, 3, 7] as const;

/** Addressed to one person or to groups, never both. */
export interface Terms {
  assignmentId: string;
  personId: string | null;
  groupIds: string[];
  dueDate: string;
  scheduledSendDate: string | null;
  /** The teacher's zone when the homework was assigned. Mail and reminders keep to it. */
  timeZone: string;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
}

export type CancelReason =
  'by-teacher' | 'assignment-deleted' | 'group-deleted' | 'person-deleted' | 'left-group' | 'no-recipients';

export type MailKind = 'homework' | 'reminder' | 'overdue';

/** Whether a message went to a mail server or stayed in the local mailbox. */
export type Transport = 'smtp' | 'mailbox';

export interface Mailing {
  personId: string;
  kind: MailKind;
  /** Counts this recipient's messages from 0, so it names one message however often that is tried. */
  sequence: number;
  linkGeneration: number;
}

export type InstanceEvent =
  | { type: 'InstanceCreated'; data: Terms }
  | {
      type: 'RecipientsFixed';
      data: { personIds: string[]; dueDate: string; rosterRevision: number; type: AssignmentType };
      text: AssignmentText;
    }
  | { type: 'RecipientsAdded'; data: { personIds: string[]; dueDate: string } }
  | { type: 'RecipientsCanceled'; data: { personIds: string[]; reason: CancelReason } }
  | { type: 'RecipientsRestored'; data: { personIds: string[] } }
  | { type: 'InstanceCanceled'; data: { reason: CancelReason } }
  | { type: 'ResendRequested'; data: { personIds: string[]; reason: 'by-teacher' | 'new-link' } }
  | { type: 'EmailSent'; data: Mailing & { transport: Transport } }
  | {
      type: 'EmailFailed';
      data: Mailing & { fault: 'recipient' | 'server' };
      personal: { reply: string } | null;
    }
  | { type: 'MailNeverLeft'; data: { personIds: string[] } }
  | { type: 'WorkSubmitted'; data: { personId: string; late: boolean }; personal: { answer: string } | null };
