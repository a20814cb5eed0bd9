import { lazyRoute } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useRoutes } from 'react-router';
import { RemotePage } from './remotes/remote-page';
import { ShellBoundary } from './remotes/shell-boundary';
import { Guard } from './session/guard';

const forAnyone = [lazyRoute('/auth', () => import('./auth/auth-page'), 'AuthPage')];

const forTeachers = [
  lazyRoute('/', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
  lazyRoute('/activity', () => import('./activity/activity-page'), 'ActivityPage'),
  lazyRoute('/profile', () => import('./profile/profile-page'), 'ProfilePage'),
  lazyRoute('/preferences', () => import('./preferences/preferences-page'), 'PreferencesPage'),
  { path: '*', element: <RemotePage /> },
];

const routes = [
  { element: <ShellBoundary />, children: forAnyone },
  { element: <Guard />, children: [{ element: <ShellBoundary />, children: forTeachers }] },
];

export function App(): ReactNode {
  return useRoutes(routes);
}
