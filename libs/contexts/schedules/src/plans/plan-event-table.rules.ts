import type { EventTable } from '@chalkpost/kernel/rules';
import type { HomeworkPlanEvent } from './plan.rules';

export const planEvents = {
  PlanSaved: {
    upcasters: [],
    jobs: [],
    label: 'Plan saved',
    kind: 'act',
    history: ({ data, text }, say) => `${say.who} ${data.isNew ? 'wrote' : 'edited'} the plan "${text.name}"`,
    activity: null,
  },
  PlanDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Plan deleted',
    kind: 'act',
    history: (_, say) => `${say.who} deleted the plan ${say.it}`,
    activity: null,
  },
} satisfies EventTable<HomeworkPlanEvent>;
