import { useShell } from '@chalkpost/shell-contract';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Alert } from './alert';

interface UpgradeOfferProps {
  /** `danger` where something has just been refused. */
  tone?: 'info' | 'warning' | 'danger';
  children: ReactNode;
}

/** Says what the price plan does not allow. The picker opens on top, so a form around this keeps what was typed. */
export function UpgradeOffer({ tone = 'info', children }: UpgradeOfferProps): ReactNode {
  const { openDialog } = useShell();
  const upgrade = (
    <Button size="small" onClick={() => openDialog('billing/upgrade', {})}>
      Upgrade
    </Button>
  );
  return (
    <Alert tone={tone} action={upgrade}>
      {children}
    </Alert>
  );
}
