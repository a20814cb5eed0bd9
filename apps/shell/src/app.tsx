import { lazyRoute } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useMatch, useRoutes } from 'react-router';
import { useArrival } from './frame/use-arrival';
import { RemotePage } from './remotes/remote-page';
import { ShellBoundary } from './remotes/shell-boundary';
import { Guard } from './session/guard';

const forAnyone = [lazyRoute('/auth', () => import('./auth/auth-page'), 'AuthPage')];

const forAuditors = [lazyRoute('/audit', () => import('./audit/audit-page'), 'AuditPage')];

const forTeachers = [
  lazyRoute('/', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
  lazyRoute('/activity', () => import('./activity/activity-page'), 'ActivityPage'),
  lazyRoute('/history', () => import('./history/history-page'), 'HistoryPage'),
  lazyRoute('/profile', () => import('./profile/profile-page'), 'ProfilePage'),
  lazyRoute('/preferences', () => import('./preferences/preferences-page'), 'PreferencesPage'),
  lazyRoute('/support', () => import('./support/support-page'), 'SupportPage'),
  { path: '*', element: <RemotePage /> },
];

export function App(): ReactNode {
  useArrival();
  if (useMatch('/audit')) return <ForAuditors />;
  return (
    <Guard
      forAnyone={[{ element: <ShellBoundary />, children: forAnyone }]}
      forTeachers={[{ element: <ShellBoundary />, children: forTeachers }]}
    />
  );
}

function ForAuditors() {
  return useRoutes([{ element: <ShellBoundary />, children: forAuditors }]);
}
