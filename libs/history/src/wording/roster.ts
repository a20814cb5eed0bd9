import type { RosterEvent } from '@chalkpost/domain';
import { counted, type Wordings } from './phrases';

export const rosterWordings: Wordings<RosterEvent> = {
  PersonAdded: [
    'Person added',
    ({ data, personal }, say) =>
      `${personal?.fullName ?? say.name(data.personId)} was ${data.imported ? 'imported' : 'added'}`,
  ],
  PersonUpdated: [
    'Person updated',
    ({ data, personal }, say) =>
      `The details of ${personal?.fullName ?? say.name(data.personId)} were changed`,
  ],
  PersonDeleted: ['Person deleted', ({ data }, say) => `${say.name(data.personId)} was deleted`],
  PeopleImported: [
    'People imported',
    ({ data }) =>
      `An import ${data.reserved ? 'had so far added' : 'added'} ${counted(data.added, 'person', 'people')}`,
  ],
  LinksReplaced: ['Links replaced', ({ data }, say) => `${say.name(data.personId)} was given new links`],
  Unsubscribed: ['Unsubscribed', ({ data }, say) => `Mail to ${say.reader(data)} was stopped, at their wish`],
  Resubscribed: ['Subscribed again', ({ data }, say) => `Mail to ${say.reader(data)} was started again`],
  GroupCreated: ['Group created', ({ text }) => `The group ${text.name} was created`],
  GroupUpdated: ['Group updated', ({ text }) => `The details of the group ${text.name} were changed`],
  GroupDeleted: ['Group deleted', ({ data }, say) => `The group ${say.name(data.groupId)} was deleted`],
  MemberJoined: [
    'Member joined',
    ({ data }, say) => `${say.people(data.personIds)} joined ${say.name(data.groupId)}`,
  ],
  MemberLeft: [
    'Member left',
    ({ data }, say) => `${say.people(data.personIds)} left ${say.name(data.groupId)}`,
  ],
};
