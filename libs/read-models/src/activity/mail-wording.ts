import { formatCount } from '@chalkpost/contract';
import type { Names, Wording } from './activity-wording';
import type { Reach, Stage } from './mail-reach';

const inGroup = ({ who, group }: Names): string => (group ? `${who} in ${group}` : who);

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
} satisfies Record<string, Record<Stage, Wording>>;

export type Mailed = keyof typeof mailWordings;

export function isMailed(happening: string): happening is Mailed {
  return happening in mailWordings;
}

/** Follows a sentence about those whose mail has left. */
export function restOf(stage: Stage, { waiting }: Reach): string {
  if (stage === 'waiting' || waiting === 0) return '';
  return `, and is waiting to be mailed to ${formatCount(waiting)} more`;
}

function firstMail(whom: (names: Names) => string, also: string): Record<Stage, Wording> {
  const say = (what: string) => (names: Names) => `"${names.homework}" ${what} ${whom(names)}`;
  return {
    sent: ['assignment_sent', 'Homework sent', say(`was ${also}sent to`)],
    kept: ['assignment_sent', 'Homework in the local mailbox', say(`${also}went to the local mailbox for`)],
    waiting: ['assignment_queued', 'Homework queued', say(`is ${also}waiting to be mailed to`)],
    // Each failure or cancellation has an entry of its own.
    stopped: ['assignment_queued', 'Homework assigned', say(`was ${also}assigned to`)],
  };
}

function reminded(): Wording {
  return [
    'reminder_failed',
    'Reminders not delivered',
    (names) => `Reminders about "${names.homework}" came back from ${inGroup(names)}`,
  ];
}
