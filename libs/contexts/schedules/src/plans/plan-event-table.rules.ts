import type { EventTable } from '@chalkpost/kernel/rules';
import type { HomeworkPlanEvent } from './plan.rules';

export const planEvents = {
  PlanSaved: {
    upcasters: [],
    jobs: [],
    label: 'Plan saved',
    history: ({ data, text }) => `The plan "${text.name}" was ${data.isNew ? 'written' : 'edited'}`,
    activity: null,
  },
  PlanDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Plan deleted',
    history: (_, say) => `The plan ${say.it} was deleted`,
    activity: null,
  },
} satisfies EventTable<HomeworkPlanEvent>;
