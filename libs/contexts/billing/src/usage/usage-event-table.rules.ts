import type { EventTable } from '@chalkpost/kernel/rules';
import type { UsageEvent } from './usage.rules';

/** Finishes an instance whose command died after it had reserved usage. */
type UsageJobName = 'finish-reservation';

export const usageEvents = {
  UsageReserved: {
    upcasters: [],
    jobs: ['finish-reservation'],
    label: 'Room kept in the month’s limits',
    kind: 'limit-step',
    history: ({ data }, say) =>
      `Room in the month’s limits was reserved for ${say.title(data.terms.assignmentId)}`,
    activity: null,
  },
  UsageCounted: {
    upcasters: [],
    jobs: [],
    label: 'Counted towards the month’s limits',
    kind: 'limit-step',
    history: ({ data }, say) =>
      `${say.title(data.terms.assignmentId)} was counted towards the month’s limits`,
    activity: null,
  },
  UsageReleased: {
    upcasters: [],
    jobs: [],
    label: 'No longer counted towards the limits',
    kind: 'limit-step',
    history: () => 'Homework stopped counting towards the month’s limits',
    activity: null,
  },
} satisfies EventTable<UsageEvent, UsageJobName>;
