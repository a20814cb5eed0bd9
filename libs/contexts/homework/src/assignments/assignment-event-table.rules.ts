import type { EventTable } from '@chalkpost/kernel/rules';
import type { AssignmentEvent } from './assignment.rules';

/** Brings the instances that depend on the change into line with it. */
type AssignmentJobName = 'update-instances';

export const assignmentEvents = {
  AssignmentCreated: {
    upcasters: [],
    jobs: [],
    label: 'Homework written',
    history: ({ text }) => `"${text.title}" was written`,
    activity: {
      wording: ['assignment_created', 'Homework created', ({ homework }) => `"${homework}" was created`],
      about: ({ data }) => (data.isReusable ? {} : undefined),
    },
  },
  AssignmentEdited: {
    upcasters: [],
    jobs: [],
    label: 'Homework edited',
    history: ({ text }) => `"${text.title}" was edited`,
    activity: null,
  },
  AssignmentDeleted: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Homework deleted',
    history: (_, say) => `${say.it} was deleted`,
    activity: null,
  },
} satisfies EventTable<AssignmentEvent, AssignmentJobName>;
