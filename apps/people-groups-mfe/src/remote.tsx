import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute } from '@chalkpost/ui';
import { Table, User, UserPlus, Users } from 'lucide-react';

export default defineRemote({
  routes: [
    lazyRoute('/people', () => import('./people/people-route'), 'PeopleRoute'),
    lazyRoute('/people/import', () => import('./import/import-page'), 'ImportPage'),
    lazyRoute('/people/deleted', () => import('./privacy/deleted-people-page'), 'DeletedPeoplePage'),
    lazyRoute('/people/:personId', () => import('./profile/person-page'), 'PersonPage'),
    lazyRoute('/groups', () => import('./groups/groups-route'), 'GroupsRoute'),
    lazyRoute('/groups/:groupId', () => import('./profile/group-page'), 'GroupPage'),
    lazyRoute('/gradebook', () => import('./gradebook/gradebook-page'), 'GradebookPage'),
    lazyRoute('/groups/:groupId/gradebook', () => import('./gradebook/gradebook-page'), 'GradebookPage'),
  ],
  navigation: [
    { place: 'sidebar', order: 30, to: '/people', label: 'People', icon: User },
    { place: 'sidebar', order: 40, to: '/groups', label: 'Groups', icon: Users },
    { place: 'sidebar', order: 50, to: '/gradebook', label: 'Gradebook', icon: Table },
    { place: 'quick-actions', order: 20, to: '/groups?new', label: 'Create New Group', icon: Users },
    { place: 'quick-actions', order: 30, to: '/people?new', label: 'Add People', icon: UserPlus },
    { place: 'command', order: 40, to: '/people/import', label: 'Import People', icon: UserPlus },
    { place: 'command', order: 50, to: '/groups?new-year', label: 'Start a New Year', icon: Users },
  ],
  search: [
    { kind: 'person', to: '/people/{id}', icon: User },
    { kind: 'group', to: '/groups/{id}', icon: Users },
  ],
});
