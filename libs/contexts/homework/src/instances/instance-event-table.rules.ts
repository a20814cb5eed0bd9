import type { StoredFile } from '@chalkpost/files/rules';
import {
  byOutcome,
  oneOf,
  Phrases,
  thePeople,
  thePerson,
  unlessAutomatic,
  type ActivitySubject,
  type CalendarEventTable,
} from '@chalkpost/kernel/rules';
import type { FileReference } from '@chalkpost/rules';
import { cancelReasonClauses } from '../canceling/cancel-reasons.rules';
import { describeParts } from '../corrections/corrections.rules';
import { mailWordings, roundOfReminders, undeliveredMail } from '../mail/mail-activity.rules';
import { markingEvents } from '../marking/marking-event-table.rules';
import { storedFor } from '../recipients/recipient.rules';
import type { InstanceEvent, MailKind, MailName } from './instance-events.rules';

type InstanceJobName =
  /** Frees the instance's place in the month before the request is answered. */
  | 'free-usage'
  /** The instance may be due to be sent, count otherwise towards its month, or owe mail to a corrected address. */
  | 'advance'
  /** A recipient may be owed mail sooner than was planned. An event that only puts mail off needs no job. */
  | 'student-mail'
  /** Forwards the reply to the teacher. */
  | 'forward-reply'
  /** Notifies the teacher that homework is held. */
  | 'hold-mail'
  /** Notifies the teacher of the hand-in, by mail and push. */
  | 'hand-in-notification'
  /** The next weekly report may have something new to say. */
  | 'weekly-report'
  /** A step of the run may be due sooner than was planned. */
  | 'run-steps'
  /** Marks the rest of the students again. */
  | 'remark';

const mails: Record<MailKind, string> = {
  homework: 'The homework',
  reminder: 'A reminder about',
  overdue: 'An overdue notice about',
  extension: 'The new due date of',
  correction: 'The correction of',
  feedback: 'Feedback on',
  canceled: 'The cancellation of',
};

export const instanceEvents = {
  InstanceCreated: {
    upcasters: [],
    jobs: ['advance', 'weekly-report'],
    changesCalendar: false,
    label: 'Homework assigned',
    kind: 'act',
    history: ({ data }, say) =>
      data.scheduledSendDate
        ? `${say.who} scheduled ${say.it} for ${say.audience(data)}, to be sent ${say.time(data.scheduledSendDate)} and due ${say.time(data.dueDate)}`
        : `${say.who} ${data.gated ? 'assigned' : 'sent'} ${say.it} to ${say.audience(data)}, due ${say.time(data.dueDate)}`,
    activity: oneOf(
      {
        Scheduled: [
          'assignment_scheduled',
          'Homework scheduled',
          ({ homework, audience }) => `"${homework}" was scheduled for ${audience}`,
        ],
      },
      ({ data }) => (data.scheduledSendDate ? { variant: 'Scheduled', personId: data.personId } : undefined),
    ),
  },
  InstanceRescheduled: {
    upcasters: [],
    jobs: ['free-usage', 'advance', 'weekly-report'],
    changesCalendar: true,
    label: 'Homework rescheduled',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} set ${say.it} to be sent ${data.scheduledSendDate ? say.time(data.scheduledSendDate) : 'at once'}, ` +
      `due ${say.time(data.dueDate)}`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Homework rescheduled',
        ({ homework, audience }) => `"${homework}" was rescheduled for ${audience}`,
      ],
    },
  },
  HomeworkHeld: {
    upcasters: [],
    jobs: ['hold-mail'],
    changesCalendar: false,
    label: 'Homework held',
    kind: 'failure',
    history: ({ data }, say) =>
      `${say.it} was held for the teacher, since it had not been mailed` +
      `${data.personIds.length > 0 ? ` to ${say.people(data.personIds)}` : ''} by ${say.time(data.dueDate)}`,
    activity: {
      wording: [
        'system_notification',
        'Homework held',
        ({ homework, audience }) =>
          `"${homework}" for ${audience} was held, since its due date came before all its mail had been sent`,
      ],
    },
  },
  HoldAnnounced: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Held homework reported',
    kind: byOutcome,
    history: ({ data }, say) =>
      `The teacher ${data.outcome === 'sent' ? 'was' : 'was not'} told that ${say.it} is held`,
    activity: null,
  },
  InstanceExtended: {
    upcasters: [],
    jobs: ['advance'],
    changesCalendar: true,
    label: 'Extended for all',
    kind: 'act',
    history: ({ data }, say) => `${say.who} extended ${say.it} to ${say.time(data.dueDate)}`,
    activity: null,
  },
  InstanceCorrected: {
    upcasters: [],
    jobs: ['advance', 'student-mail'],
    changesCalendar: true,
    label: 'Homework corrected',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} corrected ${say.it}: ${describeParts(data.parts, data.dueDate !== undefined) || 'how it is marked'}` +
      (data.dueDate ? `, which became ${say.time(data.dueDate)}` : ''),
    activity: {
      wording: [
        'assignment_corrected',
        'Homework corrected',
        ({ homework, audience }) => `"${homework}" was corrected for ${audience}`,
      ],
    },
  },
  DueDateCorrected: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report'],
    changesCalendar: true,
    label: 'Due date corrected',
    kind: 'other-step',
    history: ({ data }, say) =>
      `${say.it} became due ${say.time(data.dueDate)} for ${say.people(data.personIds)}, by a correction`,
    activity: null,
  },
  InstanceCanceled: {
    upcasters: [],
    jobs: ['free-usage', 'advance', 'student-mail'],
    changesCalendar: true,
    label: 'Canceled for all',
    kind: ({ data: { reason } }) =>
      reason === 'by-teacher' ? 'act' : reason === 'no-recipients' ? 'failure' : 'cancel-step',
    history: ({ data }, say) => `${say.who} canceled ${say.it}${cancelReasonClauses[data.reason]}`,
    activity: {
      wording: [
        'assignment_canceled',
        'Homework canceled',
        ({ homework, audience }) => `"${homework}" was canceled for ${audience}`,
      ],
    },
  },
  RecipientsFixed: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report', 'run-steps'],
    changesCalendar: false,
    label: 'Sending prepared',
    kind: 'sending-step',
    history: ({ data }, say) => `${say.it} was addressed to ${say.people(data.personIds)}`,
    activity: { wording: mailWordings.RecipientsFixed, about: theRecipients },
  },
  RecipientsAdded: {
    upcasters: [],
    jobs: ['advance', 'student-mail', 'weekly-report', 'run-steps'],
    changesCalendar: false,
    label: 'Sent to more people',
    kind: unlessAutomatic,
    history: ({ data }, say) => `${say.who} also sent ${say.it} to ${say.people(data.personIds)}`,
    activity: { wording: mailWordings.RecipientsAdded, about: theRecipients },
  },
  RecipientsCanceled: {
    upcasters: [],
    jobs: ['student-mail', 'run-steps'],
    changesCalendar: true,
    label: 'Canceled for some',
    kind: ({ data }) => (data.reason === 'by-teacher' ? 'act' : 'cancel-step'),
    history: ({ data }, say) =>
      `${say.who} canceled ${say.it} for ${say.people(data.personIds)}${cancelReasonClauses[data.reason]}`,
    activity: {
      wording: [
        'assignment_canceled',
        'Homework canceled',
        ({ homework, who }) => `"${homework}" was canceled for ${who}`,
      ],
      about: theRecipients,
    },
  },
  RecipientsMerged: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Work merged',
    kind: 'other-step',
    history: ({ data }, say) =>
      `${say.it} passed from ${say.name(data.fromPersonId)} to ${say.name(data.personId)}, in a merge`,
    activity: null,
  },
  RecipientsRestored: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report'],
    changesCalendar: true,
    label: 'Opened again for some',
    kind: 'other-step',
    history: ({ data }, say) =>
      `${say.it} was opened again for ${say.people(data.personIds)}, who rejoined the group or came back from the archive`,
    activity: null,
  },
  RecipientsExtended: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report'],
    changesCalendar: true,
    label: 'Extended for some',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} gave ${say.people(data.personIds)} until ${say.time(data.dueDate)} for ${say.it}`,
    activity: {
      wording: [
        'assignment_extended',
        'Due date extended',
        ({ homework, who }) => `"${homework}" was extended for ${who}`,
      ],
      about: theRecipients,
    },
  },
  RecipientsTickedOff: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: false,
    label: 'Marked as done',
    kind: unlessAutomatic,
    history: ({ data }, say) => `${say.who} marked ${say.it} as done for ${say.people(data.personIds)}`,
    activity: {
      wording: [
        'assignment_graded',
        'Marked as done',
        ({ homework, who }) => `"${homework}" was marked as done for ${who}`,
      ],
      about: theRecipients,
    },
  },
  ResendRequested: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Resend requested',
    kind: ({ data }) => (data.reason === 'by-teacher' ? 'act' : 'other-step'),
    history: ({ data }, say) => `${say.who} sent ${say.it} again to ${say.people(data.personIds)}`,
    activity: { wording: mailWordings.ResendRequested, about: theRecipients },
  },
  RedeliveryRequested: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Redelivery requested',
    kind: unlessAutomatic,
    history: ({ data }, say) =>
      `${say.who} sent ${mails[data.kind].toLowerCase()} ${say.it} again to ${data.reader === 'guardian' ? 'the guardian of ' : ''}${say.people(data.personIds)}`,
    activity: null,
  },
  RemindersRequested: {
    upcasters: [],
    jobs: ['student-mail'],
    changesCalendar: false,
    label: 'Reminder requested',
    kind: 'act',
    history: ({ data }, say) => `${say.who} reminded ${say.people(data.personIds)} of ${say.it}`,
    activity: null,
  },
  EmailSent: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    isBulk: true,
    label: 'Mail sent',
    kind: ({ data }) => (data.transport === 'smtp' ? 'mail-step' : 'mailbox-step'),
    history: ({ data }, say) =>
      mail(data, say, data.transport === 'smtp' ? 'was mailed to' : 'went to the local mailbox for'),
    activity: roundOfReminders,
  },
  EmailDelayed: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Mail delayed',
    kind: 'delay-step',
    history: ({ data }, say) => mail(data, say, 'was delayed on its way to'),
    activity: null,
  },
  EmailFailed: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Mail not delivered',
    kind: 'failure',
    history: ({ data }, say) =>
      mail(
        data,
        say,
        data.fault === 'discarded'
          ? 'was discarded after a restore, and may not have reached'
          : 'was not delivered to',
      ),
    activity: undeliveredMail,
  },
  EmailBounced: {
    upcasters: [],
    jobs: ['advance', 'student-mail'],
    changesCalendar: false,
    label: 'Mail bounced',
    kind: 'failure',
    history: ({ data }, say) => mail(data, say, 'bounced back from'),
    activity: undeliveredMail,
  },
  MailWithdrawn: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Mail withdrawn',
    kind: 'other-step',
    history: ({ data }, say) =>
      `Mail about ${say.it} was not sent to ${say.people(data.personIds)}, since they were archived`,
    activity: null,
  },
  MailNeverLeft: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Mail never sent',
    kind: 'failure',
    history: ({ data }, say) =>
      `${say.it} for ${say.people(data.personIds)} had only reached the local mailbox`,
    activity: {
      wording: [
        'email_failed',
        'Not delivered',
        ({ homework, who }) => `"${homework}" for ${who} only reached the local mailbox`,
      ],
      about: theRecipients,
    },
  },
  DraftSaved: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    // A draft is the student's own until it is handed in.
    isWithheld: true,
    label: 'Draft saved',
    kind: 'act',
    history: ({ data }, say) => `${say.name(data.personId)} saved a draft of ${say.it}`,
    activity: null,
  },
  WorkSubmitted: {
    upcasters: [],
    jobs: ['hand-in-notification', 'weekly-report', 'run-steps'],
    changesCalendar: false,
    addsFiles: ({ data, personal }) => filesFrom(data.personId, personal?.files),
    label: 'Handed in',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.name(data.personId)} handed in ${say.it}${data.late ? ' late' : ''}${data.replyId ? ', by a reply' : ''}`,
    activity: {
      wording: [
        'assignment_submitted',
        'Homework handed in',
        ({ homework, who }) => `${who} handed in "${homework}"`,
      ],
      about: thePerson,
    },
  },
  HandInDismissed: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report'],
    changesCalendar: false,
    label: 'Not a hand-in',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} stopped counting a reply from ${say.name(data.personId)} as handing in ${say.it}`,
    activity: {
      wording: [
        'system_notification',
        'Not a hand-in',
        ({ homework, who }) => `A reply from ${who} no longer counts as handing in "${homework}"`,
      ],
      about: thePerson,
    },
  },
  WorkReviewed: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report', 'run-steps'],
    changesCalendar: ({ data }) => Boolean(data.redoBy),
    label: 'Reviewed',
    kind: ({ data }) => ((data.released ?? data.remarked) ? 'mark-step' : 'act'),
    history: ({ data }, say) =>
      data.redoBy
        ? `${say.who} asked ${say.name(data.personId)} to redo ${say.it} by ${say.time(data.redoBy)}`
        : `${say.who} ${data.remarked ? 'changed the marks of' : 'reviewed'} ${say.it} by ${say.name(data.personId)}${data.held ? ', and held its marks' : ''}`,
    activity: oneOf(
      {
        WorkReviewed: [
          'assignment_graded',
          'Homework reviewed',
          ({ homework, who }) => `"${homework}" by ${who} was reviewed`,
        ],
        RedoRequested: [
          'assignment_graded',
          'Redo requested',
          ({ homework, who }) => `${who} was asked to redo "${homework}"`,
        ],
      },
      ({ data }) =>
        (data.released ?? data.remarked)
          ? undefined
          : { variant: data.redoBy ? 'RedoRequested' : 'WorkReviewed', personId: data.personId },
    ),
  },
  ...markingEvents,
  WorkReopened: {
    upcasters: [],
    jobs: ['student-mail', 'weekly-report'],
    changesCalendar: false,
    label: 'Reopened',
    kind: ({ data }) => (data.remarked ? 'mark-step' : 'act'),
    history: ({ data }, say) => `${say.who} reopened ${say.it} for ${say.name(data.personId)}`,
    activity: {
      wording: [
        'system_notification',
        'Homework reopened',
        ({ homework, who }) => `"${homework}" was reopened for ${who}`,
      ],
      about: thePerson,
    },
  },
  ReplyReceived: {
    upcasters: [],
    jobs: ['forward-reply'],
    changesCalendar: false,
    addsFiles: ({ data, personal }) => filesFrom(data.personId, storedFor(personal)),
    label: 'Reply received',
    kind: 'act',
    history: ({ data }, say) =>
      `A reply came about ${say.it} for ${say.name(data.personId)}${data.failedDmarc ? ', and failed the check of its sender (DMARC)' : ''}`,
    activity: {
      wording: [
        'reply_received',
        'Reply received',
        ({ homework, who }) => `A reply came about "${homework}" for ${who}`,
      ],
      about: thePerson,
    },
  },
  ReplyForwarded: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Reply forwarded',
    kind: ({ data }) => (data.delivered ? 'notice-step' : 'failure'),
    history: ({ data }, say) =>
      `A reply about ${say.it} for ${say.name(data.personId)} ${data.delivered ? 'was' : 'was not'} forwarded to the teacher`,
    activity: null,
  },
} satisfies CalendarEventTable<InstanceEvent, InstanceJobName>;

function mail(name: MailName, say: Phrases, outcome: string): string {
  return `${mails[name.kind]} ${say.it} ${outcome} ${say.reader(name)}`;
}

function theRecipients(event: { data: { personIds: string[] } }): ActivitySubject {
  return { ...thePeople(event), personIds: event.data.personIds };
}

/** A file stays in the folder of the person who sent it, even after they are merged into another. */
function filesFrom(sender: string, files: StoredFile[] = []): FileReference[] {
  return files.map(({ id, size, digest, personId = sender }) => ({
    id,
    size,
    digest,
    personId: personId ?? undefined,
  }));
}
