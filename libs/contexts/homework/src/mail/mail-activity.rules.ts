import { oneOf, type ActivityNames, type ActivityWording, type MailStage } from '@chalkpost/kernel/rules';
import type { Fault } from '@chalkpost/mail/rules';
import type { MailName } from '../instances/instance-events.rules';
import { isReminder } from './mail.rules';

const inGroup = ({ who, group }: ActivityNames): string => (group ? `${who} in ${group}` : who);

/** Entries that stand for mail. What they say depends on how far it has got. */
export const mailWordings = {
  RecipientsFixed: firstMail(inGroup, ''),
  RecipientsAdded: firstMail(({ who }) => who, 'also '),
  ResendRequested: {
    sent: [
      'assignment_email_sent',
      'Homework sent again',
      ({ homework, who }) => `"${homework}" was sent again to ${who}`,
    ],
    kept: [
      'assignment_email_sent',
      'Homework in the local mailbox',
      ({ homework, who }) => `"${homework}" went to the local mailbox again for ${who}`,
    ],
    waiting: [
      'assignment_queued',
      'Homework queued again',
      ({ homework, who }) => `"${homework}" is waiting to be mailed again to ${who}`,
    ],
    stopped: [
      'assignment_queued',
      'Homework queued again',
      ({ homework, who }) => `"${homework}" was queued again for ${who}`,
    ],
  },
  Reminded: {
    sent: [
      'reminder_sent',
      'Reminders sent',
      (names) => `Reminders about "${names.homework}" went to ${inGroup(names)}`,
    ],
    kept: [
      'reminder_sent',
      'Reminders in the local mailbox',
      (names) => `Reminders about "${names.homework}" went to the local mailbox for ${inGroup(names)}`,
    ],
    waiting: reminded(),
    stopped: reminded(),
  },
} satisfies Record<string, Record<MailStage, ActivityWording>>;

/** One entry for a day's round of reminders: each message replaces the one before. */
export const roundOfReminders = oneOf<{ data: MailName }, 'Reminded'>(
  { Reminded: mailWordings.Reminded },
  ({ data, streamId, occurredAt }) =>
    isReminder(data.kind) && data.reader === 'student'
      ? { variant: 'Reminded', id: `${streamId}-${occurredAt.slice(0, 10)}` }
      : undefined,
);

const failures = {
  EmailFailed: [
    'email_failed',
    'Not delivered',
    ({ homework, who }) => `"${homework}" could not be delivered to ${who}`,
  ],
  ReminderFailed: [
    'reminder_failed',
    'Reminder not delivered',
    ({ homework, who }) => `A reminder about "${homework}" could not be delivered to ${who}`,
  ],
  NoticeFailed: [
    'email_failed',
    'Not delivered',
    ({ homework, who }) => `A message about "${homework}" could not be delivered to ${who}`,
  ],
  CopyFailed: [
    'email_failed',
    'Copy not delivered',
    ({ homework, who }) => `A message about "${homework}" could not be delivered to the guardian of ${who}`,
  ],
  MailDiscarded: [
    'email_failed',
    'May not have arrived',
    ({ homework, who }) =>
      `After a restore from a backup, it is not known whether ${who} got a message about "${homework}"`,
  ],
  CopyDiscarded: [
    'email_failed',
    'Copy may not have arrived',
    ({ homework, who }) =>
      `After a restore from a backup, it is not known whether the guardian of ${who} got a message about "${homework}"`,
  ],
} satisfies Record<string, ActivityWording>;

type Failure = MailName & { fault?: Fault };

export const undeliveredMail = oneOf(failures, ({ data }: { data: Failure }) => ({
  variant: failureOf(data),
  personId: data.personId,
}));

function failureOf({ reader, kind, fault }: Failure): keyof typeof failures {
  if (fault === 'discarded') return reader === 'guardian' ? 'CopyDiscarded' : 'MailDiscarded';
  if (reader === 'guardian') return 'CopyFailed';
  if (kind === 'homework') return 'EmailFailed';
  return isReminder(kind) ? 'ReminderFailed' : 'NoticeFailed';
}

function firstMail(whom: (names: ActivityNames) => string, also: string): Record<MailStage, ActivityWording> {
  const say = (what: string) => (names: ActivityNames) => `"${names.homework}" ${what} ${whom(names)}`;
  return {
    sent: ['assignment_sent', 'Homework sent', say(`was ${also}sent to`)],
    kept: ['assignment_sent', 'Homework in the local mailbox', say(`${also}went to the local mailbox for`)],
    waiting: ['assignment_queued', 'Homework queued', say(`is ${also}waiting to be mailed to`)],
    // Each failure or cancellation has an entry of its own.
    stopped: ['assignment_queued', 'Homework assigned', say(`was ${also}assigned to`)],
  };
}

function reminded(): ActivityWording {
  return [
    'reminder_failed',
    'Reminders not delivered',
    (names) => `Reminders about "${names.homework}" came back from ${inGroup(names)}`,
  ];
}
