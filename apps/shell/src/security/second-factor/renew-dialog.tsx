import { Dialog } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';
import { BackupCodes } from './backup-codes';

export function RenewDialog({
  hasPassword,
  onClose,
}: {
  hasPassword: boolean;
  onClose: () => void;
}): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  return (
    <Dialog title={codes ? 'Save Your Backup Codes' : 'Renew Backup Codes'} onClose={onClose}>
      {codes ? (
        <BackupCodes codes={codes} onDone={onClose} />
      ) : (
        <OwnerForm
          hasPassword={hasPassword}
          submitLabel="Renew"
          send={(password) =>
            callAuth<{ backupCodes: string[] }>('second-factor/renew-backup-codes', { password })
          }
          onDone={({ backupCodes }) => setCodes(backupCodes)}
          onCancel={onClose}
        >
          <p>You get ten new codes, and the old ones stop working.</p>
        </OwnerForm>
      )}
    </Dialog>
  );
}
