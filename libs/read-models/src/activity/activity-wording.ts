export interface Names {
  /** A person's name, or "12 people". */
  who: string;
  group: string;
  homework: string;
  /** Whom the sending addresses: its groups, or its one person. */
  audience: string;
}

type Wording = [activityType: string, title: string, describe: (names: Names) => string];

export const wordings = {
  PersonAdded: ['person_added', 'Person added', ({ who }) => `${who} was added`],
  PersonDeleted: ['person_removed', 'Person deleted', ({ who }) => `${who} was deleted`],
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
  RecipientsFixed: [
    'assignment_sent',
    'Homework sent',
    ({ homework, who, audience }) =>
      `"${homework}" was sent to ${who === audience ? who : `${who} in ${audience}`}`,
  ],
  RecipientsAdded: [
    'assignment_sent',
    'Homework sent',
    ({ homework, who }) => `"${homework}" was also sent to ${who}`,
  ],
  ResendRequested: [
    'assignment_email_sent',
    'Homework sent again',
    ({ homework, who }) => `"${homework}" was sent again to ${who}`,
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
  Reminded: [
    'reminder_sent',
    'Reminders sent',
    ({ homework, audience }) => `Reminders about "${homework}" went to ${audience}`,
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
} satisfies Record<string, Wording>;

export type Happening = keyof typeof wordings;
