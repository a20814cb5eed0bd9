import { defineRemote } from '@chalkpost/shell-contract';
import { GroupsPage } from './groups/groups-page';
import { PeoplePage } from './people/people-page';

export default defineRemote({
  routes: [
    { path: '/people', element: <PeoplePage /> },
    { path: '/groups', element: <GroupsPage /> },
  ],
});
