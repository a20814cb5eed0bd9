import { useShell } from '@chalkpost/shell-contract';
import { Dialog, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { OwnerForm } from '../owner-form';
import { BackupCodes } from './backup-codes';
import { methodNames, type Method } from './factor-status';
import { ProofForm, type Begun } from './proof-form';

interface TurnOnDialogProps {
  method: Method;
  hasPassword: boolean;
  onClose: () => void;
}

export function TurnOnDialog({ method, hasPassword, onClose }: TurnOnDialogProps): ReactNode {
  const { notify } = useShell();
  const [phone, setPhone] = useState('');
  const [begun, setBegun] = useState<Begun>();
  const [backupCodes, setBackupCodes] = useState<string[]>();

  function turnedOn(codes?: string[]) {
    if (codes) return setBackupCodes(codes);
    notify({
      tone: 'success',
      title: `${methodNames[method]} Turned On`,
      message: 'Your backup codes stay the same.',
    });
    onClose();
  }

  function step() {
    if (backupCodes) return <BackupCodes codes={backupCodes} onDone={onClose} />;
    if (begun) return <ProofForm begun={begun} onDone={turnedOn} onCancel={onClose} />;
    return (
      <OwnerForm
        hasPassword={hasPassword}
        submitLabel={method === 'sms' ? 'Send Code' : 'Continue'}
        send={(password) => callAuth<Begun>('second-factor/set-up', { method, phone, password })}
        onDone={setBegun}
        onCancel={onClose}
      >
        <p>You will be asked for a code whenever you sign in.</p>
        {method === 'sms' && (
          <TextField
            label="Phone Number"
            type="tel"
            autoComplete="tel"
            hint="With the country code, such as +44 7700 900123."
            value={phone}
            onChange={({ target }) => setPhone(target.value)}
          />
        )}
      </OwnerForm>
    );
  }

  return (
    <Dialog
      title={backupCodes ? 'Save Your Backup Codes' : `Set Up ${methodNames[method]}`}
      description={backupCodes && 'Two-step sign-in is on, and your other devices are signed out.'}
      onClose={onClose}
    >
      {step()}
    </Dialog>
  );
}
