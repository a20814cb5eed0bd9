import { Slot, useShell } from '@chalkpost/shell-contract';
import { Avatar, Menu, Muted, Row, Stack, Strong } from '@chalkpost/ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { signOut } from '../auth/auth-requests';
import { dropBrowserSubscription } from '../preferences/browser-subscription';
import styles from './frame.module.css';
import { useNavigation } from './use-navigation';

export function AccountMenu(): ReactNode {
  const { session, notify } = useShell();
  const navigate = useNavigate();
  const entries = useNavigation('account-menu');

  function logOut() {
    signOut()
      .then(dropBrowserSubscription)
      .then(
        // A fresh page leaves nothing of this teacher in memory, in the shell or in any remote.
        () => location.assign('/auth'),
        (error: Error) => notify({ tone: 'error', message: error.message }),
      );
  }

  return (
    <Menu
      trigger={
        <button type="button" className={styles.account} aria-label="Account menu">
          <Avatar name={session.fullName} />
        </button>
      }
      heading={
        <Stack gap={0}>
          <Row spread>
            <Strong>{session.fullName}</Strong>
            <Slot name="account/badge" input={{}} quiet />
          </Row>
          <Muted>{session.email}</Muted>
        </Stack>
      }
      items={[
        ...entries.map(({ to, label, icon }) => ({ label, icon, onSelect: () => void navigate(to) })),
        { label: 'Logout', icon: LogOut, onSelect: logOut },
      ]}
    />
  );
}
