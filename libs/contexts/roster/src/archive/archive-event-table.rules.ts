import { thePeople, type EventTable } from '@chalkpost/kernel/rules';
import type { RosterEvent } from '../roster/roster-events.rules';

type ArchiveEvent = Extract<RosterEvent, { type: `${string}Archived` | `${string}Restored` }>;

export const archiveEvents = {
  PeopleArchived: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'People archived',
    history: ({ data }, say) => `${say.people(data.personIds)} went into the archive`,
    activity: {
      wording: ['person_removed', 'Archived', ({ who }) => `You archived ${who}`],
      about: thePeople,
    },
  },
  PeopleRestored: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'People restored',
    history: ({ data }, say) => `${say.people(data.personIds)} came back from the archive`,
    activity: {
      wording: ['person_added', 'Restored', ({ who }) => `You restored ${who}`],
      about: thePeople,
    },
  },
  GroupArchived: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Group archived',
    history: ({ data }, say) => `The group ${say.name(data.groupId)} was archived`,
    activity: {
      wording: ['group_updated', 'Group archived', ({ group }) => `${group} was archived`],
      about: ({ data }) => data,
    },
  },
  GroupRestored: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Group restored',
    history: ({ data }, say) => `The group ${say.name(data.groupId)} was restored`,
    activity: {
      wording: ['group_updated', 'Group restored', ({ group }) => `${group} was restored`],
      about: ({ data }) => data,
    },
  },
} satisfies EventTable<ArchiveEvent, 'end-runs' | 'update-instances'>;
