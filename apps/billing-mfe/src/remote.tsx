import { defineRemote } from '@chalkpost/shell-contract';
import { AccountPage } from './account/account-page';

export default defineRemote({ routes: [{ path: '/account', element: <AccountPage /> }] });
