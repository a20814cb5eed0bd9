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
  AssignmentKept: {
    upcasters: [],
    jobs: [],
    label: 'Homework saved to the library',
    history: ({ text }) => `"${text.title}" was saved to the library`,
    activity: null,
  },
  AssignmentTagged: {
    upcasters: [],
    jobs: [],
    label: 'Homework tagged',
    history: ({ text: { tags } }, say) =>
      tags.length > 0 ? `${say.it} was tagged ${tags.join(', ')}` : `${say.it} had its tags removed`,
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
