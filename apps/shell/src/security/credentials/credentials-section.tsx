import { useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, IconTile, List, ListRow, Loaded, Muted, Section, Strong } from '@chalkpost/ui';
import { AtSign, LockKeyhole, MailClock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { callAuth } from '../../auth/call-auth';
import { AddressDialog } from './address-dialog';
import { ConfirmAddress } from './confirm-address';
import { PasswordDialog } from './password-dialog';
import { useCredentials, type Credentials } from './use-credentials';

export function CredentialsSection(): ReactNode {
  const query = useCredentials();
  return (
    <Section title="Email and password" flush>
      <Loaded query={query} failure="Failed to load your email and password">
        {(credentials) => <CredentialList {...credentials} />}
      </Loaded>
    </Section>
  );
}

function CredentialList({ email, hasPassword, requestedEmail }: Credentials) {
  const [open, setOpen] = useState<'address' | 'password'>();
  const dialog = { hasPassword, onClose: () => setOpen(undefined) };

  return (
    <>
      <List label="Email and password">
        <ListRow
          mark={<IconTile icon={AtSign} />}
          end={
            <Button size="small" onClick={() => setOpen('address')}>
              Change Email
            </Button>
          }
        >
          <Strong>{email}</Strong>
          <Muted>You sign in with this address, and Chalkpost writes to it.</Muted>
        </ListRow>
        {requestedEmail && <RequestedAddress address={requestedEmail} />}
        <ListRow
          mark={<IconTile icon={LockKeyhole} />}
          end={
            <Button size="small" onClick={() => setOpen('password')}>
              {hasPassword ? 'Change Password' : 'Set Password'}
            </Button>
          }
        >
          <Strong>Password</Strong>
          <Muted>
            {hasPassword
              ? 'Changing it signs your other devices out.'
              : 'You have none, and sign in through a linked identity.'}
          </Muted>
        </ListRow>
      </List>
      {open === 'address' && <AddressDialog {...dialog} />}
      {open === 'password' && <PasswordDialog email={email} {...dialog} />}
      <ConfirmAddress requestedEmail={requestedEmail} />
    </>
  );
}

function RequestedAddress({ address }: { address: string }) {
  const { notify } = useShell();
  const cancel = useCommand(() => callAuth('change-email/cancel', {}), {
    onSuccess: () =>
      notify({ tone: 'success', title: 'Change Canceled', message: 'Your email stays as it is.' }),
    onError: ({ message }) => notify({ tone: 'error', message }),
  });
  return (
    <ListRow
      mark={<IconTile icon={MailClock} tone="warning" />}
      end={
        <Button size="small" busy={cancel.isPending} onClick={() => cancel.run()}>
          Cancel Change
        </Button>
      }
    >
      <Strong>{address}</Strong>
      <Muted>Not confirmed yet. Open the mail that we sent there.</Muted>
    </ListRow>
  );
}
