import { limits } from '@chalkpost/contract';
import { DialogForm, Muted, TextField } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { callAuth } from '../../auth/call-auth';
import styles from './second-factor.module.css';

export type Begun = { uri: string; key: string } | { phone: string };

interface ProofFormProps {
  begun: Begun;
  onDone: (backupCodes?: string[]) => void;
  onCancel: () => void;
}

export function ProofForm({ begun, onDone, onCancel }: ProofFormProps): ReactNode {
  const client = useQueryClient();
  const { register, handleSubmit, formState } = useForm<{ code: string }>();
  const request = useMutation({
    mutationFn: (code: string) => callAuth<{ backupCodes?: string[] }>('second-factor/turn-on', { code }),
    onSuccess: ({ backupCodes }) => {
      onDone(backupCodes);
      void client.invalidateQueries();
    },
    gcTime: 0,
  });

  return (
    <DialogForm
      submitLabel="Turn On"
      command={request}
      onSubmit={handleSubmit(({ code }) => request.mutate(code))}
      onCancel={onCancel}
    >
      {'phone' in begun ? (
        <p>We have sent a code to {begun.phone}.</p>
      ) : (
        <>
          <p>Scan this with your authenticator app, and enter the code that it shows.</p>
          <div className={styles.pairing}>
            <QRCodeSVG value={begun.uri} size={200} marginSize={4} aria-label="QR code for your app" />
            <Muted>Or type this key into the app</Muted>
            <code>{begun.key.replace(/(.{4})(?=.)/g, '$1 ')}</code>
          </div>
        </>
      )}
      <TextField
        label="Code"
        autoFocus
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={limits.typedCode}
        error={formState.errors.code}
        {...register('code', { required: 'Code is required' })}
      />
    </DialogForm>
  );
}
