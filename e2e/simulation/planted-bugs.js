/** Each is one edit to the product's source, made only in the bundle that hunts it. */
export const bugs = [
  {
    name: 'Reminders go to those who have handed in',
    file: 'libs/contexts/homework/src/reminders/reminder-schedule.rules.ts',
    edit: ["progress !== 'open' || !expectsWork", "progress === 'canceled' || !expectsWork"],
  },
  {
    name: 'Reminders keep to the server’s day, and not the teacher’s',
    file: 'libs/contexts/homework/src/reminders/reminder-schedule.rules.ts',
    edit: ['inZone(Math.max(time, now), terms.timeZone)', "inZone(Math.max(time, now), 'UTC')"],
  },
  {
    name: 'Leaving a group cancels nothing',
    file: 'libs/contexts/homework/src/assigning/advance.rules.ts',
    edit: ['owing((_, id) => !holds(id) &&', 'owing((_, id) => false &&'],
  },
  {
    name: 'Mail still goes to those who are archived',
    file: 'libs/contexts/homework/src/mail/withdraw-mail.rules.ts',
    edit: ['roster.archivedPeople.has(id)', 'false'],
  },
  {
    name: 'A new member’s mail is never planned',
    file: 'libs/contexts/homework/src/mail/student-mail.planner.ts',
    edit: [
      'const named = peopleIn(event);',
      "if (event.type === 'RecipientsAdded') return [];\n const named = peopleIn(event);",
    ],
  },
  {
    name: 'A passing SMTP failure is taken for a final one',
    file: 'libs/infra/jobs/src/outbox/outbox.ts',
    edit: ['if (permanent || now - failingSince', 'if (true || now - failingSince'],
  },
  {
    name: 'The jobs of a dead notifier stay leased',
    file: 'libs/infra/jobs/src/queue/job-queue.ts',
    edit: ['export const LEASE = 15_000', 'export const LEASE = 15e9'],
  },
  {
    name: 'A checkpoint commits apart from its rows',
    file: 'libs/infra/event-store/src/follower.ts',
    edit: [
      'store ? db.transaction().execute(commit) : commit(db)',
      'checkpoint.move(db, from, last).then(() => store && db.transaction().execute(store))',
    ],
  },
  {
    name: 'A batch loses the second change to a row',
    file: 'libs/infra/projections/src/changes.ts',
    edit: ["else if (earlier.action !== 'delete')", "else if (earlier.action === 'update')"],
  },
  {
    name: 'A running sum overlooks a change to one column',
    file: 'libs/infra/projections/src/statements.ts',
    edit: ['column in (set ?? fields)', "column !== 'progress' && column in (set ?? fields)"],
  },
  {
    name: 'A monthly limit lets one more through',
    file: 'libs/contexts/billing/src/usage/usage.rules.ts',
    edit: ['() => usage.size,', '() => usage.size - 1,'],
  },
  {
    name: 'A teacher can read another’s stream',
    file: 'libs/infra/event-store/src/streams.ts',
    edit: ['folded.revision >= 0 && folded.owner !== origin.workspace', 'false'],
  },
  {
    name: 'The activity feed shows every teacher’s',
    file: 'libs/contexts/audit/src/activity/activity-queries.ts',
    edit: ['inScope(access, refs(eb).e)', 'allOf()'],
  },
  {
    name: 'A command that loses a race is acknowledged and not stored',
    file: 'libs/infra/event-store/src/streams.ts',
    edit: [
      'if (conflicts === MOST_CONFLICTS)',
      'if (conflicts > 0 && origin.user === origin.workspace) return { events: [], position: await this.log.head() };\n if (false)',
    ],
  },
  {
    name: 'A process trusts its stale state when that gives it nothing to do',
    file: 'libs/infra/event-store/src/streams.ts',
    edit: ['decision?.events.length ? decision : undefined', 'decision'],
  },
  {
    name: 'A command that is given again is carried out again',
    file: 'libs/infra/event-store/src/streams.ts',
    edit: ['if (isRepeat(folded, origin))', 'if (false)'],
  },
  {
    name: 'A held mark is mailed with a request to redo the work',
    file: 'libs/contexts/homework/src/reviews/held-marks.rules.ts',
    edit: ['{ ...review, score: null, breakdown: undefined }', 'review'],
  },
  {
    name: 'A held mark is mailed when it is changed',
    file: 'libs/contexts/homework/src/marking/remark.rules.ts',
    edit: ['isHeld ? ({ notify: false, held: true } as const) : { notify }', '{ notify }'],
  },
  {
    name: 'A change to the key overwrites a mark given by hand',
    file: 'libs/contexts/homework/src/marking/check-work.rules.ts',
    edit: ['const own = isSameAnswer', 'const own = isSameAnswer && entry.automatic === before?.automatic'],
  },
];
