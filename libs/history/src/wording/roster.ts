import { counted } from '@chalkpost/contract';
import type { RosterEvent } from '@chalkpost/domain';
import type { Wordings } from './phrases';

export const rosterWordings: Wordings<RosterEvent> = {
  PersonAdded: {
    label: 'Person added',
    words: ({ data, personal }, say) =>
      `${personal?.fullName ?? say.name(data.personId)} was ${data.imported ? 'imported' : 'added'}`,
  },
  PersonUpdated: {
    label: 'Person updated',
    words: ({ data, personal }, say) =>
      `The details of ${personal?.fullName ?? say.name(data.personId)} were changed`,
  },
  PersonDeleted: {
    label: 'Person deleted',
    words: ({ data }, say) =>
      `${say.name(data.personId)} was ${data.mergedInto ? `merged into ${say.name(data.mergedInto)}` : 'deleted'}`,
  },
  ErasureRequested: { label: 'Erasure requested', words: () => 'The erasure of a person was requested' },
  PersonErased: { label: 'Person erased', words: () => 'All that was held on a person was erased' },
  PeopleImported: {
    label: 'People imported',
    words: ({ data }) =>
      `An import ${data.reserved ? 'had so far added' : 'added'} ${counted(data.added, 'person', 'people')}` +
      (data.updated ? `, and changed the details of ${counted(data.updated, 'person', 'people')}` : ''),
  },
  LinksReplaced: {
    label: 'Links replaced',
    words: ({ data }, say) => `${say.name(data.personId)} was given new links`,
  },
  Unsubscribed: {
    label: 'Unsubscribed',
    words: ({ data }, say) =>
      `Mail to ${say.reader(data)} was stopped, ${data.imported ? 'as the imported list asked' : 'at their wish'}`,
  },
  Resubscribed: {
    label: 'Subscribed again',
    words: ({ data }, say) => `Mail to ${say.reader(data)} was started again`,
  },
  GroupCreated: { label: 'Group created', words: ({ text }) => `The group ${text.name} was created` },
  GroupUpdated: {
    label: 'Group updated',
    words: ({ text }) => `The details of the group ${text.name} were changed`,
  },
  GroupDeleted: {
    label: 'Group deleted',
    words: ({ data }, say) => `The group ${say.name(data.groupId)} was deleted`,
  },
  MemberJoined: {
    label: 'Member joined',
    words: ({ data }, say) => `${say.people(data.personIds)} joined ${say.name(data.groupId)}`,
  },
  MemberLeft: {
    label: 'Member left',
    words: ({ data }, say) => `${say.people(data.personIds)} left ${say.name(data.groupId)}`,
  },
};
