import { useShell } from '@chalkpost/shell-contract';
import { Avatar, Menu, Muted, Row, Stack, Strong } from '@chalkpost/ui';
import { Bell, CreditCard, LifeBuoy, LogOut, Palette, ShieldCheck, UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { signOut } from '../auth/auth-requests';
import { PlanBadge } from '../billing/plan-badge';
import { dropBrowserSubscription } from '../preferences/browser-subscription';
import styles from './frame.module.css';

export function AccountMenu(): ReactNode {
  const { session, notify } = useShell();
  const navigate = useNavigate();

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
            <PlanBadge />
          </Row>
          <Muted>{session.email}</Muted>
        </Stack>
      }
      items={[
        { label: 'Profile Settings', icon: UserCog, onSelect: () => void navigate('/profile') },
        { label: 'Preferences', icon: Bell, onSelect: () => void navigate('/preferences') },
        { label: 'Security', icon: ShieldCheck, onSelect: () => void navigate('/account/security') },
        {
          label: 'Templates & Branding',
          icon: Palette,
          onSelect: () => void navigate('/homework/templates'),
        },
        { label: 'Account & Billing', icon: CreditCard, onSelect: () => void navigate('/account') },
        { label: 'Support', icon: LifeBuoy, onSelect: () => void navigate('/support') },
        { label: 'Logout', icon: LogOut, onSelect: logOut },
      ]}
    />
  );
}
