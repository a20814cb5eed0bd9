import { useInstallation } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

export function MailboxBanner(): ReactNode {
  if (useInstallation()?.mail !== 'mailbox') return null;
  return (
    <aside className={styles.banner} aria-label="Mail delivery">
      Mail is not leaving this computer. <a href="/mailbox">Open the local mailbox</a>
    </aside>
  );
}
