import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute, onDemand } from '@chalkpost/ui';
import { AccountPage } from './account/account-page';

export default defineRemote({
  routes: [
    { path: '/account', element: <AccountPage /> },
    lazyRoute('/account/security', () => import('./security/security-page'), 'SecurityPage'),
  ],
  dialogs: { 'billing/upgrade': onDemand(() => import('./plans/upgrade-dialog'), 'UpgradeDialog') },
});
