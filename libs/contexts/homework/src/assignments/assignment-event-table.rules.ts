import type { EventTable } from '@chalkpost/kernel/rules';
import type { AssignmentEvent } from './assignment.rules';

/** Brings the instances that depend on the change into line with it. */
type AssignmentJobName = 'update-instances';

export const assignmentEvents = {
  AssignmentCreated: {
    upcasters: [],
    jobs: [],
    label: 'Homework written',
    kind: 'act',
    history: ({ text }, say) => `${say.who} wrote "${text.title}"`,
    activity: {
      wording: ['assignment_created', 'Homework created', ({ homework }) => `"${homework}" was created`],
      about: ({ data }) => (data.isReusable ? {} : undefined),
    },
  },
  AssignmentEdited: {
    upcasters: [],
    jobs: [],
    label: 'Homework edited',
    kind: 'act',
    history: ({ text }, say) => `${say.who} edited "${text.title}"`,
    activity: null,
  },
  AssignmentKept: {
    upcasters: [],
    jobs: [],
    label: 'Homework saved to the library',
    kind: 'act',
    history: ({ text }, say) => `${say.who} saved "${text.title}" to the library`,
    activity: null,
  },
  AssignmentTagged: {
    upcasters: [],
    jobs: [],
    label: 'Homework tagged',
    kind: 'act',
    history: ({ text: { tags } }, say) =>
      tags.length > 0
        ? `${say.who} tagged ${say.it} ${tags.join(', ')}`
        : `${say.who} removed the tags of ${say.it}`,
    activity: null,
  },
  AssignmentDeleted: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Homework deleted',
    kind: 'act',
    history: (_, say) => `${say.who} deleted ${say.it}`,
    activity: null,
  },
} satisfies EventTable<AssignmentEvent, AssignmentJobName>;
