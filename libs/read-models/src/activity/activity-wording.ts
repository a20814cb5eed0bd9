import type { Mailed } from './mail-wording';

export interface Names {
  /** A person's name, or "12 people". */
  who: string;
  group: string;
  homework: string;
  /** Whom the sending addresses: its groups, or its one person. */
  audience: string;
}

export type Wording = [activityType: string, title: string, describe: (names: Names) => string];

function skipped(why: string): Wording {
  return [
    'assignment_canceled',
    'Homework skipped',
    ({ homework, audience }) => `A sending of "${homework}" to ${audience} was left out, since ${why}`,
  ];
}

export const wordings = {
  PersonAdded: ['person_added', 'Person added', ({ who }) => `${who} was added`],
  PeopleImported: ['person_added', 'People imported', ({ who }) => `An import added ${who}`],
  PeopleMerged: ['people_merged', 'People merged', ({ who }) => `A double was merged into ${who}`],
  PersonDeleted: ['person_removed', 'Person deleted', ({ who }) => `${who} was deleted`],
  PersonErased: ['person_removed', 'Person erased', () => 'All that was held on a person was erased'],
  GroupCreated: ['group_created', 'Group created', ({ group }) => `${group} was created`],
  GroupUpdated: ['group_updated', 'Group updated', ({ group }) => `${group} was updated`],
  GroupDeleted: ['group_deleted', 'Group deleted', ({ group }) => `${group} was deleted`],
  MemberJoined: ['member_joined', 'Member joined', ({ who, group }) => `${who} joined ${group}`],
  MemberLeft: ['member_left', 'Member left', ({ who, group }) => `${who} left ${group}`],
  AssignmentCreated: [
    'assignment_created',
    'Homework created',
    ({ homework }) => `"${homework}" was created`,
  ],
  Scheduled: [
    'assignment_scheduled',
    'Homework scheduled',
    ({ homework, audience }) => `"${homework}" was scheduled for ${audience}`,
  ],
  InstanceCanceled: [
    'assignment_canceled',
    'Homework canceled',
    ({ homework, audience }) => `"${homework}" was canceled for ${audience}`,
  ],
  RecipientsCanceled: [
    'assignment_canceled',
    'Homework canceled',
    ({ homework, who }) => `"${homework}" was canceled for ${who}`,
  ],
  WorkSubmitted: [
    'assignment_submitted',
    'Homework handed in',
    ({ homework, who }) => `${who} handed in "${homework}"`,
  ],
  EmailFailed: [
    'email_failed',
    'Not delivered',
    ({ homework, who }) => `"${homework}" could not be delivered to ${who}`,
  ],
  MailNeverLeft: [
    'email_failed',
    'Not delivered',
    ({ homework, who }) => `"${homework}" for ${who} only reached the local mailbox`,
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
  InstanceRescheduled: [
    'assignment_scheduled',
    'Homework rescheduled',
    ({ homework, audience }) => `"${homework}" was rescheduled for ${audience}`,
  ],
  InstanceCorrected: [
    'assignment_corrected',
    'Homework corrected',
    ({ homework, audience }) => `"${homework}" was corrected for ${audience}`,
  ],
  RecipientsExtended: [
    'assignment_extended',
    'Due date extended',
    ({ homework, who }) => `"${homework}" was extended for ${who}`,
  ],
  RecipientsTickedOff: [
    'assignment_graded',
    'Marked as done',
    ({ homework, who }) => `"${homework}" was marked as done for ${who}`,
  ],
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
  WorkReopened: [
    'system_notification',
    'Homework reopened',
    ({ homework, who }) => `"${homework}" was reopened for ${who}`,
  ],
  ReplyReceived: [
    'reply_received',
    'Reply received',
    ({ homework, who }) => `A reply came about "${homework}" for ${who}`,
  ],
  HandInDismissed: [
    'system_notification',
    'Not a hand-in',
    ({ homework, who }) => `A reply from ${who} no longer counts as handing in "${homework}"`,
  ],
  LinksReplaced: ['system_notification', 'Links replaced', ({ who }) => `${who} was given new links`],
  Unsubscribed: ['unsubscribed', 'Unsubscribed', ({ who }) => `${who} has unsubscribed from your mail`],
  Resubscribed: ['resubscribed', 'Subscribed again', ({ who }) => `${who} gets your mail again`],
  GuardianUnsubscribed: [
    'unsubscribed',
    'Guardian unsubscribed',
    ({ who }) => `The guardian of ${who} has unsubscribed from copies`,
  ],
  GuardianResubscribed: [
    'resubscribed',
    'Guardian subscribed again',
    ({ who }) => `The guardian of ${who} gets copies again`,
  ],
  PlanAssigned: [
    'assignment_scheduled',
    'Plan assigned',
    ({ homework, audience }) => `"${homework}" was assigned to ${audience}`,
  ],
  RepeatStarted: [
    'assignment_scheduled',
    'Weekly repeat set',
    ({ homework, audience }) => `"${homework}" will go to ${audience} every week`,
  ],
  StepsMoved: [
    'assignment_scheduled',
    'Plan shifted',
    ({ homework, audience }) => `"${homework}" was shifted for ${audience}`,
  ],
  HomeworkHeld: [
    'system_notification',
    'Homework held',
    ({ homework, audience }) =>
      `"${homework}" for ${audience} was held, since its due date came before all its mail had left`,
  ],
  StepHeld: [
    'system_notification',
    'Homework held',
    ({ homework, audience }) =>
      `A sending of "${homework}" to ${audience} was held, since Chalkpost was not running until after its due date`,
  ],
  HeldStepReleased: [
    'assignment_scheduled',
    'Held homework released',
    ({ homework, audience }) => `A held sending of "${homework}" to ${audience} was given a new due date`,
  ],
  StepUnblocked: [
    'assignment_scheduled',
    'Step unblocked',
    ({ homework, who }) => `A step of "${homework}" was set to go to ${who} without the step before`,
  ],
  StepWaived: [
    'assignment_canceled',
    'Step skipped',
    ({ homework, who }) => `A step of "${homework}" was skipped for ${who}`,
  ],
  RunZoneChanged: [
    'assignment_scheduled',
    'Schedule moved',
    ({ homework, audience }) => `"${homework}" for ${audience} was moved to your new time zone`,
  ],
  RunPaused: [
    'system_notification',
    'Paused',
    ({ homework, audience }) => `"${homework}" was paused for ${audience}`,
  ],
  RunResumed: [
    'system_notification',
    'Resumed',
    ({ homework, audience }) => `"${homework}" was resumed for ${audience}`,
  ],
  RunCanceled: [
    'assignment_canceled',
    'Schedule canceled',
    ({ homework, audience }) => `No more of "${homework}" will go to ${audience}`,
  ],
  'skipped-by-teacher': skipped('you skipped its week'),
  'skipped-declined': skipped('you chose not to send it'),
  'skipped-paused': skipped('it was paused'),
  'skipped-missed': skipped('Chalkpost was not running until after its due date'),
  'skipped-plan-limit': skipped('it would have passed the monthly limit of your plan'),
  'skipped-assignment-deleted': skipped('its homework was deleted'),
  'skipped-no-recipients': skipped('there was nobody to send it to'),
  'subscription-started': ['system_notification', 'Subscription started', () => 'Your subscription began'],
  'subscription-plan-changed': [
    'system_notification',
    'Plan changed',
    () => 'Your subscription moved to another plan',
  ],
  'subscription-canceled': [
    'system_notification',
    'Subscription cancelled',
    () => 'Your subscription was set to end with its paid period',
  ],
  'subscription-reactivated': [
    'system_notification',
    'Subscription reactivated',
    () => 'Your subscription will renew again',
  ],
  'subscription-payment-failed': [
    'system_notification',
    'Payment failed',
    () => 'A payment for your subscription did not go through',
  ],
  'subscription-paid': ['system_notification', 'Payment received', () => 'Your open invoice was paid'],
  'subscription-ended': [
    'system_notification',
    'Subscription ended',
    () => 'Your subscription ended, and all your data stays',
  ],
} satisfies Record<string, Wording>;

export type Happening = keyof typeof wordings | Mailed;
