import { defineRemote } from '@chalkpost/shell-contract';
import { lazyRoute } from '@chalkpost/ui';
import { AccountPage } from './account/account-page';

export default defineRemote({
  routes: [
    { path: '/account', element: <AccountPage /> },
    lazyRoute('/account/security', () => import('./security/security-page'), 'SecurityPage'),
  ],
});
