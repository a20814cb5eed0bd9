import { IconButton, Strong } from '@chalkpost/ui';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import styles from './notices.module.css';
import type { ShownNotice } from './use-notices';

const icons = { success: CircleCheck, info: Info, error: CircleAlert };
const lifetime = 5000;

interface NoticesProps {
  notices: ShownNotice[];
  onDismiss: (id: number) => void;
}

export function Notices({ notices, onDismiss }: NoticesProps): ReactNode {
  return (
    <section className={styles.notices} aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <Toast key={notice.id} notice={notice} onDismiss={onDismiss} />
      ))}
    </section>
  );
}

function Toast({ notice, onDismiss }: { notice: ShownNotice; onDismiss: (id: number) => void }) {
  const { id, tone, message, title = tone === 'error' ? 'Error' : undefined } = notice;
  const Icon = icons[tone];

  // An error waits to be read.
  useEffect(() => {
    if (tone === 'error') return;
    const timer = setTimeout(() => onDismiss(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, tone, onDismiss]);

  return (
    <div className={styles.toast} data-tone={tone}>
      <Icon size={18} />
      <div className={styles.text}>
        {title && <Strong>{title}</Strong>}
        <span>{message}</span>
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => onDismiss(id)} />
    </div>
  );
}
