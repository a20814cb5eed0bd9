import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute } from '@chalkpost/ui';

export default defineRemote({
  routes: [
    lazyRoute('/people', () => import('./people/people-page'), 'PeoplePage'),
    lazyRoute('/people/import', () => import('./import/import-page'), 'ImportPage'),
    lazyRoute('/people/deleted', () => import('./privacy/deleted-people-page'), 'DeletedPeoplePage'),
    lazyRoute('/groups', () => import('./groups/groups-page'), 'GroupsPage'),
    lazyRoute('/gradebook', () => import('./gradebook/gradebook-page'), 'GradebookPage'),
    lazyRoute('/groups/:groupId/gradebook', () => import('./gradebook/gradebook-page'), 'GradebookPage'),
  ],
});
