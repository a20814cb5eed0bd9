import { personAddress } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { FormerAddress } from '../address/former-address';
import { PeoplePage } from './people-page';

export function PeopleRoute(): ReactNode {
  return (
    <FormerAddress name="person" addressOf={personAddress}>
      <PeoplePage />
    </FormerAddress>
  );
}
