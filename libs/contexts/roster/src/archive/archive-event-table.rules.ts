import { thePeople, type EventTable } from '@chalkpost/kernel/rules';
import type { RosterEvent } from '../roster/roster-events.rules';

type ArchiveEvent = Extract<RosterEvent, { type: `${string}Archived` | `${string}Restored` }>;

export const archiveEvents = {
  PeopleArchived: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'People archived',
    kind: 'act',
    history: ({ data }, say) => `${say.who} archived ${say.people(data.personIds)}`,
    activity: {
      wording: ['person_removed', 'Archived', ({ who }) => `You archived ${who}`],
      about: thePeople,
    },
  },
  PeopleRestored: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'People restored',
    kind: 'act',
    history: ({ data }, say) => `${say.who} restored ${say.people(data.personIds)} from the archive`,
    activity: {
      wording: ['person_added', 'Restored', ({ who }) => `You restored ${who}`],
      about: thePeople,
    },
  },
  GroupArchived: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Group archived',
    kind: 'act',
    history: ({ data }, say) => `${say.who} archived the group ${say.name(data.groupId)}`,
    activity: {
      wording: ['group_updated', 'Group archived', ({ group }) => `${group} was archived`],
      about: ({ data }) => data,
    },
  },
  GroupRestored: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Group restored',
    kind: 'act',
    history: ({ data }, say) => `${say.who} restored the group ${say.name(data.groupId)} from the archive`,
    activity: {
      wording: ['group_updated', 'Group restored', ({ group }) => `${group} was restored`],
      about: ({ data }) => data,
    },
  },
} satisfies EventTable<ArchiveEvent, 'end-runs' | 'update-instances'>;
