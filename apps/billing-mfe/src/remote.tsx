import { defineRemote } from '@chalkpost/shell-contract';
import { lazyDialog, lazyRoute } from '@chalkpost/ui';
import { CreditCard } from 'lucide-react';
import { PaymentNews } from './frame/payment-news';
import { PlanBadge } from './frame/plan-badge';
import { UpgradeButton } from './frame/upgrade-button';

export default defineRemote({
  routes: [lazyRoute('/account', () => import('./account/account-page'), 'AccountPage')],
  navigation: [
    { place: 'account-menu', order: 50, to: '/account', label: 'Account & Billing', icon: CreditCard },
  ],
  dialogs: { 'billing/upgrade': lazyDialog(() => import('./plans/upgrade-dialog'), 'UpgradeDialog') },
  // These are on every page, and so count towards every first screen.
  widgets: { 'frame/top-bar': UpgradeButton, 'frame/banner': PaymentNews, 'account/badge': PlanBadge },
});
