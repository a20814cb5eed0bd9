import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { ActivityPage } from './activity/activity-page';
import { AuthPage } from './auth/auth-page';
import { DashboardPage } from './dashboard/dashboard-page';
import { LazyPreferences } from './preferences/lazy-preferences';
import { ProfilePage } from './profile/profile-page';
import { RemotePage } from './remotes/remote-page';
import { Guard } from './session/guard';

export function App(): ReactNode {
  return (
    <Routes>
      <Route path="/auth" element={<AuthPage />} />
      <Route element={<Guard />}>
        <Route index element={<DashboardPage />} />
        <Route path="/activity" element={<ActivityPage />} />
        <Route path="/profile" element={<ProfilePage />} />
        <Route path="/preferences" element={<LazyPreferences />} />
        <Route path="*" element={<RemotePage />} />
      </Route>
    </Routes>
  );
}
