import { counted } from '@chalkpost/contract';
import { oneOf, thePeople, thePerson, type ActivitySubject, type EventTable } from '@chalkpost/kernel/rules';
import { archiveEvents } from '../archive/archive-event-table.rules';
import type { RosterEvent } from './roster-events.rules';

type RosterJobName =
  /** Ends the runs that deleting or archiving has left with nobody. */
  | 'end-runs'
  /** Brings the instances that depend on the change into line with it. */
  | 'update-instances'
  /** Retries the person's waiting mail at once. */
  | 'retry-mail'
  /** Finishes an erasure that a crash has interrupted. */
  | 'erase';

export const rosterEvents = {
  PersonAdded: {
    upcasters: [],
    jobs: [],
    label: 'Person added',
    history: ({ data, personal }, say) =>
      `${personal?.fullName ?? say.name(data.personId)} was ${data.imported ? 'imported' : 'added'}`,
    activity: {
      wording: ['person_added', 'Person added', ({ who }) => `${who} was added`],
      about: (event) => (event.data.imported ? undefined : thePerson(event)),
    },
  },
  PersonUpdated: {
    upcasters: [],
    jobs: ['update-instances', 'retry-mail'],
    label: 'Person updated',
    history: ({ data, personal }, say) =>
      `The details of ${personal?.fullName ?? say.name(data.personId)} were changed`,
    activity: null,
  },
  PersonDeleted: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Person deleted',
    history: ({ data }, say) =>
      `${say.name(data.personId)} was ${data.mergedInto ? `merged into ${say.name(data.mergedInto)}` : 'deleted'}`,
    activity: oneOf(
      {
        PersonDeleted: ['person_removed', 'Person deleted', ({ who }) => `${who} was deleted`],
        PeopleMerged: ['people_merged', 'People merged', ({ who }) => `A duplicate was merged into ${who}`],
      },
      ({ data: { personId, mergedInto } }) => ({
        variant: mergedInto ? 'PeopleMerged' : 'PersonDeleted',
        personId: mergedInto ?? personId,
      }),
    ),
  },
  ErasureRequested: {
    upcasters: [],
    jobs: ['erase'],
    label: 'Erasure requested',
    history: () => 'The erasure of a person was requested',
    activity: null,
  },
  PersonErased: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Person erased',
    history: () => 'All that was held on a person was erased',
    activity: {
      wording: ['person_removed', 'Person erased', () => 'All that was held on a person was erased'],
      about: thePerson,
    },
  },
  PeopleImported: {
    upcasters: [],
    jobs: [],
    label: 'People imported',
    history: ({ data }) =>
      `An import ${data.reserved ? 'had so far added' : 'added'} ${counted(data.added, 'person', 'people')}` +
      (data.updated ? `, and changed the details of ${counted(data.updated, 'person', 'people')}` : ''),
    activity: {
      wording: ['person_added', 'People imported', ({ who }) => `An import added ${who}`],
      // One entry for an import: each part replaces the one before.
      about: ({ data, correlationId }) =>
        data.added > 0 ? { id: `import-${correlationId}`, count: data.added } : undefined,
    },
  },
  LinksReplaced: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Links replaced',
    history: ({ data }, say) => `${say.name(data.personId)} was given new links`,
    activity: {
      wording: ['system_notification', 'Links replaced', ({ who }) => `${who} was given new links`],
      about: thePerson,
    },
  },
  Unsubscribed: {
    upcasters: [],
    jobs: [],
    label: 'Unsubscribed',
    history: ({ data }, say) =>
      `Mail to ${say.reader(data)} was stopped, ${data.imported ? 'as the imported list asked' : 'at their wish'}`,
    activity: oneOf(
      {
        Unsubscribed: ['unsubscribed', 'Unsubscribed', ({ who }) => `${who} has unsubscribed from your mail`],
        GuardianUnsubscribed: [
          'unsubscribed',
          'Guardian unsubscribed',
          ({ who }) => `The guardian of ${who} has unsubscribed from copies`,
        ],
      },
      ({ data }) =>
        'imported' in data
          ? undefined
          : {
              variant: data.reader === 'student' ? 'Unsubscribed' : 'GuardianUnsubscribed',
              personId: data.personId,
            },
    ),
  },
  Resubscribed: {
    upcasters: [],
    jobs: ['update-instances', 'retry-mail'],
    label: 'Subscribed again',
    history: ({ data }, say) => `Mail to ${say.reader(data)} was started again`,
    activity: oneOf(
      {
        Resubscribed: ['resubscribed', 'Subscribed again', ({ who }) => `${who} gets your mail again`],
        GuardianResubscribed: [
          'resubscribed',
          'Guardian subscribed again',
          ({ who }) => `The guardian of ${who} gets copies again`,
        ],
      },
      ({ data }) =>
        'imported' in data
          ? undefined
          : {
              variant: data.reader === 'student' ? 'Resubscribed' : 'GuardianResubscribed',
              personId: data.personId,
            },
    ),
  },
  GroupCreated: {
    upcasters: [],
    jobs: [],
    label: 'Group created',
    history: ({ text }) => `The group ${text.name} was created`,
    activity: {
      wording: ['group_created', 'Group created', ({ group }) => `${group} was created`],
      about: theGroup,
    },
  },
  GroupUpdated: {
    upcasters: [],
    jobs: [],
    label: 'Group updated',
    history: ({ text }) => `The details of the group ${text.name} were changed`,
    activity: {
      wording: ['group_updated', 'Group updated', ({ group }) => `${group} was updated`],
      about: theGroup,
    },
  },
  GroupDeleted: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Group deleted',
    history: ({ data }, say) => `The group ${say.name(data.groupId)} was deleted`,
    activity: {
      wording: ['group_deleted', 'Group deleted', ({ group }) => `${group} was deleted`],
      about: theGroup,
    },
  },
  MemberJoined: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Member joined',
    history: ({ data }, say) => `${say.people(data.personIds)} joined ${say.name(data.groupId)}`,
    activity: {
      wording: ['member_joined', 'Member joined', ({ who, group }) => `${who} joined ${group}`],
      about: theMembers,
    },
  },
  MemberLeft: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Member left',
    history: ({ data }, say) => `${say.people(data.personIds)} left ${say.name(data.groupId)}`,
    activity: {
      wording: ['member_left', 'Member left', ({ who, group }) => `${who} left ${group}`],
      about: theMembers,
    },
  },
  ...archiveEvents,
} satisfies EventTable<RosterEvent, RosterJobName>;

function theGroup({ data }: { data: { groupId: string } }): ActivitySubject {
  return { groupId: data.groupId };
}

function theMembers(event: { data: { groupId: string; personIds: string[] } }): ActivitySubject {
  return { ...theGroup(event), ...thePeople(event) };
}
