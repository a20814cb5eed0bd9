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
    kind: ({ data }) => (data.imported ? 'import-step' : 'act'),
    history: ({ data, personal }, say) =>
      `${say.who} ${data.imported ? 'imported' : 'added'} ${personal?.fullName ?? say.name(data.personId)}`,
    activity: {
      wording: ['person_added', 'Person added', ({ who }) => `${who} was added`],
      about: (event) => (event.data.imported ? undefined : thePerson(event)),
    },
  },
  PersonUpdated: {
    upcasters: [],
    jobs: ['update-instances', 'retry-mail'],
    label: 'Person updated',
    kind: 'act',
    history: ({ data, personal }, say) =>
      `${say.who} changed the details of ${personal?.fullName ?? say.name(data.personId)}`,
    activity: null,
  },
  PersonDeleted: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Person deleted',
    kind: 'act',
    history: ({ data }, say) =>
      data.mergedInto
        ? `${say.who} merged ${say.name(data.personId)} into ${say.name(data.mergedInto)}`
        : `${say.who} deleted ${say.name(data.personId)}`,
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
    kind: 'act',
    history: (_, say) => `${say.who} asked for a person to be erased`,
    activity: null,
  },
  PersonErased: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Person erased',
    kind: 'act',
    history: (_, say) => `${say.who} erased all that was held on a person`,
    activity: {
      wording: ['person_removed', 'Person erased', () => 'All that was held on a person was erased'],
      about: thePerson,
    },
  },
  PeopleImported: {
    upcasters: [],
    jobs: [],
    label: 'People imported',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} ${data.reserved ? 'had so far imported' : 'imported'} ${counted(data.added, 'person', 'people')}` +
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
    kind: 'act',
    history: ({ data }, say) => `${say.who} gave ${say.name(data.personId)} new links`,
    activity: {
      wording: ['system_notification', 'Links replaced', ({ who }) => `${who} was given new links`],
      about: thePerson,
    },
  },
  Unsubscribed: {
    upcasters: [],
    jobs: [],
    label: 'Unsubscribed',
    kind: ({ data }) => (data.imported ? 'other-step' : 'act'),
    history: ({ data }, say) =>
      data.imported
        ? `Mail to ${say.reader(data)} was stopped, as the imported list asked`
        : `${say.reader(data, 'The')} unsubscribed from mail`,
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
    kind: 'act',
    history: ({ data }, say) => `${say.reader(data, 'The')} subscribed to mail again`,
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
    kind: 'act',
    history: ({ text }, say) => `${say.who} created the group ${text.name}`,
    activity: {
      wording: ['group_created', 'Group created', ({ group }) => `${group} was created`],
      about: theGroup,
    },
  },
  GroupUpdated: {
    upcasters: [],
    jobs: [],
    label: 'Group updated',
    kind: 'act',
    history: ({ text }, say) => `${say.who} changed the details of the group ${text.name}`,
    activity: {
      wording: ['group_updated', 'Group updated', ({ group }) => `${group} was updated`],
      about: theGroup,
    },
  },
  GroupDeleted: {
    upcasters: [],
    jobs: ['end-runs', 'update-instances'],
    label: 'Group deleted',
    kind: 'act',
    history: ({ data }, say) => `${say.who} deleted the group ${say.name(data.groupId)}`,
    activity: {
      wording: ['group_deleted', 'Group deleted', ({ group }) => `${group} was deleted`],
      about: theGroup,
    },
  },
  MemberJoined: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Member joined',
    kind: 'act',
    history: ({ data }, say) => `${say.who} added ${say.people(data.personIds)} to ${say.name(data.groupId)}`,
    activity: {
      wording: ['member_joined', 'Member joined', ({ who, group }) => `${who} joined ${group}`],
      about: theMembers,
    },
  },
  MemberLeft: {
    upcasters: [],
    jobs: ['update-instances'],
    label: 'Member left',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} removed ${say.people(data.personIds)} from ${say.name(data.groupId)}`,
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
