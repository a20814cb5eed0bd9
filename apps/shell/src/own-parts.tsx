import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute, onDemand } from '@chalkpost/ui';
import { Activity, Bell, History, LayoutDashboard, LifeBuoy, ShieldCheck, UserCog } from 'lucide-react';

export const forAnyone = [lazyRoute('/auth', () => import('./auth/auth-page'), 'AuthPage')];

export const forAuditors = [lazyRoute('/audit', () => import('./audit/audit-page'), 'AuditPage')];

export const forTeachers = [
  lazyRoute('/', () => import('./dashboard/dashboard-page'), 'DashboardPage'),
  lazyRoute('/activity', () => import('./activity/activity-page'), 'ActivityPage'),
  lazyRoute('/history', () => import('./history/history-page'), 'HistoryPage'),
  lazyRoute('/profile', () => import('./profile/profile-page'), 'ProfilePage'),
  lazyRoute('/preferences', () => import('./preferences/preferences-page'), 'PreferencesPage'),
  lazyRoute('/account/security', () => import('./security/security-page'), 'SecurityPage'),
  lazyRoute('/support', () => import('./support/support-page'), 'SupportPage'),
];

/** The shell declares what it adds in the same way as a remote. */
export default defineRemote({
  routes: [...forAnyone, ...forAuditors, ...forTeachers],
  navigation: [
    { place: 'sidebar', order: 10, to: '/', label: 'Dashboard', icon: LayoutDashboard },
    { place: 'sidebar', order: 70, to: '/activity', label: 'Activity', icon: Activity },
    { place: 'sidebar', order: 90, to: '/history', label: 'History', icon: History },
    { place: 'account-menu', order: 10, to: '/profile', label: 'Profile Settings', icon: UserCog },
    { place: 'account-menu', order: 20, to: '/preferences', label: 'Preferences', icon: Bell },
    { place: 'account-menu', order: 30, to: '/account/security', label: 'Security', icon: ShieldCheck },
    { place: 'account-menu', order: 90, to: '/support', label: 'Support', icon: LifeBuoy },
  ],
  widgets: {
    'account/bottom': onDemand(() => import('./account-data/your-data'), 'YourData'),
    'person/side': onDemand(() => import('./activity/activity-section'), 'PersonActivity'),
    'group/side': onDemand(() => import('./activity/activity-section'), 'GroupActivity'),
  },
});
