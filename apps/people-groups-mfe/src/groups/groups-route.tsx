import { groupAddress } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { FormerAddress } from '../address/former-address';
import { GroupsPage } from './groups-page';

export function GroupsRoute(): ReactNode {
  return (
    <FormerAddress name="group" addressOf={groupAddress}>
      <GroupsPage />
    </FormerAddress>
  );
}
