import { counted, zoneName } from '@chalkpost/contract';
import { cancelReasonClauses } from '@chalkpost/homework/rules';
import {
  byOutcome,
  oneOf,
  thePeople,
  type ActivityWording,
  type CalendarEventTable,
} from '@chalkpost/kernel/rules';
import type { RunEvent, SkipReason } from './run-events.rules';

type RunJobName =
  /** A step of the run may be due sooner than was planned. */
  | 'run-steps'
  /** Tells the teacher of steps that were not sent. */
  | 'skip-mail';

const skipReasons: Record<SkipReason, string> = {
  'by-teacher': ', with the rest of that week',
  paused: ', since it was paused',
  missed: ', since Chalkpost was not running until after the due date',
  'plan-limit': ', since a monthly limit had been reached',
  'assignment-deleted': ', since the homework was deleted',
  'no-recipients': ', since there was nobody to send it to',
  declined: '',
};

export const runEvents = {
  PlanAssigned: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: false,
    label: 'Plan assigned',
    kind: 'act',
    history: ({ data }, say) => `${say.who} started ${say.audience(data)} on the plan ${say.it}`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Plan assigned',
        ({ homework, audience }) => `"${homework}" was assigned to ${audience}`,
      ],
    },
  },
  RepeatStarted: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: false,
    label: 'Weekly repeat set',
    kind: 'act',
    history: ({ data }, say) => `${say.who} set ${say.it} to go to ${say.audience(data)} every week`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Weekly repeat set',
        ({ homework, audience }) => `"${homework}" will go to ${audience} every week`,
      ],
    },
  },
  StepSent: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Step assigned',
    kind: 'other-step',
    history: ({ data }, say) => `Step ${data.step + 1} of ${say.it} was assigned`,
    activity: null,
  },
  StepsMoved: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: true,
    label: 'Steps moved',
    kind: 'act',
    history: ({ data }, say) => `${say.who} moved ${counted(data.moves.length, 'step')} of ${say.it}`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Plan shifted',
        ({ homework, audience }) => `"${homework}" was shifted for ${audience}`,
      ],
    },
  },
  StepsSkipped: {
    upcasters: [],
    jobs: ['run-steps', 'skip-mail'],
    changesCalendar: true,
    label: 'Steps skipped',
    kind: ({ data }) => (['by-teacher', 'declined', 'paused'].includes(data.reason) ? 'act' : 'failure'),
    history: ({ data }, say) =>
      `${say.who} ${data.held ? 'held' : 'skipped'} ${counted(data.steps.length, 'step')} of ${say.it}${skipReasons[data.reason]}`,
    activity: oneOf(
      {
        StepHeld: [
          'system_notification',
          'Homework held',
          ({ homework, audience }) =>
            `A step of "${homework}" for ${audience} was held, since Chalkpost was not running until after its due date`,
        ],
        'skipped-by-teacher': skipped('you skipped its week'),
        'skipped-declined': skipped('you chose not to send it'),
        'skipped-paused': skipped('it was paused'),
        'skipped-missed': skipped('Chalkpost was not running until after its due date'),
        'skipped-plan-limit': skipped('it would have passed the monthly limit of your plan'),
        'skipped-assignment-deleted': skipped('its homework was deleted'),
        'skipped-no-recipients': skipped('there was nobody to send it to'),
      },
      ({ data }) => ({ variant: data.held ? 'StepHeld' : (`skipped-${data.reason}` as const) }),
    ),
  },
  HeldStepReleased: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: true,
    label: 'Held step released',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} released step ${data.step + 1} of ${say.it}, due ${say.time(data.dueDate)}`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Held homework released',
        ({ homework, audience }) => `A held step of "${homework}" for ${audience} was given a new due date`,
      ],
    },
  },
  StepUnblocked: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: false,
    label: 'Step unblocked',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} let ${say.people(data.personIds)} have step ${data.step + 1} of ${say.it} without the step before`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Step unblocked',
        ({ homework, who }) => `A step of "${homework}" was set to go to ${who} without the step before`,
      ],
      about: thePeople,
    },
  },
  StepWaived: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Step skipped for some',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} skipped step ${data.step + 1} of ${say.it} for ${say.people(data.personIds)}`,
    activity: {
      wording: [
        'assignment_canceled',
        'Step skipped',
        ({ homework, who }) => `A step of "${homework}" was skipped for ${who}`,
      ],
      about: thePeople,
    },
  },
  RunZoneChanged: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: true,
    label: 'Schedule moved to a zone',
    kind: 'act',
    history: ({ data }, say) => `${say.who} moved the schedule of ${say.it} to ${zoneName(data.timeZone)}`,
    activity: {
      wording: [
        'assignment_scheduled',
        'Schedule moved',
        ({ homework, audience }) => `"${homework}" for ${audience} was moved to your new time zone`,
      ],
    },
  },
  SkipsAnnounced: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Skipped steps reported',
    kind: byOutcome,
    history: ({ data }, say) =>
      `The teacher ${data.outcome === 'sent' ? 'was' : 'was not'} told of skipped steps of ${say.it}`,
    activity: null,
  },
  RunPaused: {
    upcasters: [],
    jobs: [],
    changesCalendar: false,
    label: 'Schedule paused',
    kind: 'act',
    history: (_, say) => `${say.who} paused the schedule of ${say.it}`,
    activity: {
      wording: [
        'system_notification',
        'Paused',
        ({ homework, audience }) => `"${homework}" was paused for ${audience}`,
      ],
    },
  },
  RunResumed: {
    upcasters: [],
    jobs: ['run-steps'],
    changesCalendar: true,
    label: 'Schedule resumed',
    kind: 'act',
    history: (_, say) => `${say.who} resumed the schedule of ${say.it}`,
    activity: {
      wording: [
        'system_notification',
        'Resumed',
        ({ homework, audience }) => `"${homework}" was resumed for ${audience}`,
      ],
    },
  },
  RunCanceled: {
    upcasters: [],
    jobs: [],
    changesCalendar: true,
    label: 'Schedule canceled',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} canceled the schedule of ${say.it}${cancelReasonClauses[data.reason]}`,
    activity: {
      wording: [
        'assignment_canceled',
        'Schedule canceled',
        ({ homework, audience }) => `No more of "${homework}" will go to ${audience}`,
      ],
    },
  },
} satisfies CalendarEventTable<RunEvent, RunJobName>;

function skipped(why: string): ActivityWording {
  return [
    'assignment_canceled',
    'Homework skipped',
    ({ homework, audience }) => `A step of "${homework}" for ${audience} was skipped, since ${why}`,
  ];
}
