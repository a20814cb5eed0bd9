import { useInstallation } from '@chalkpost/api-client';
import { Alert } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function NoLinkWarning(): ReactNode {
  return (
    useInstallation()?.studentLinks === false && (
      <Alert tone="warning">
        Chalkpost runs at an address that only this computer can open, so the email will have no link to hand
        in. It asks students to reply instead. Set PUBLIC_URL to a public address to change that.
      </Alert>
    )
  );
}
