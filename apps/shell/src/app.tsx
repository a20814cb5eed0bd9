import { lazyRoute } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useArrival } from './frame/use-arrival';
import { RemotePage } from './remotes/remote-page';
import { ShellBoundary } from './remotes/shell-boundary';
import { Guard } from './session/guard';

const forAnyone = [lazyRoute('/auth', () => import('./auth/auth-page'), 'AuthPage')];

const forTeachers = [
  lazyRoute('/', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
  lazyRoute('/activity', () => import('./activity/activity-page'), 'ActivityPage'),
  lazyRoute('/profile', () => import('./profile/profile-page'), 'ProfilePage'),
  lazyRoute('/preferences', () => import('./preferences/preferences-page'), 'PreferencesPage'),
  lazyRoute('/support', () => import('./support/support-page'), 'SupportPage'),
  { path: '*', element: <RemotePage /> },
];

export function App(): ReactNode {
  useArrival();
  return (
    <Guard
      forAnyone={[{ element: <ShellBoundary />, children: forAnyone }]}
      forTeachers={[{ element: <ShellBoundary />, children: forTeachers }]}
    />
  );
}
