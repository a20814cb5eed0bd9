import { Button, IconButton, Strong } from '@chalkpost/ui';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './notices.module.css';
import type { ShownNotice } from './use-notices';

const icons = { success: CircleCheck, info: Info, error: CircleAlert };
const timeToRead = 5000;
const timeToAct = 15_000;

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
  const { id, tone, message, action, title = tone === 'error' ? 'Error' : undefined } = notice;
  const Icon = icons[tone];
  const [held, setHeld] = useState(false);
  const hold = () => setHeld(true);
  const release = () => setHeld(false);

  // An error waits to be read, and a button does not vanish from under the pointer or the focus.
  useEffect(() => {
    if (tone === 'error' || (action && held)) return;
    const timer = setTimeout(() => onDismiss(id), action ? timeToAct : timeToRead);
    return () => clearTimeout(timer);
  }, [id, tone, action, held, onDismiss]);

  function act() {
    onDismiss(id);
    action?.run();
  }

  return (
    <div className={styles.toast} data-tone={tone}>
      <Icon size={18} />
      <div className={styles.text}>
        {title && <Strong>{title}</Strong>}
        <span>{message}</span>
      </div>
      {action && (
        <Button
          size="small"
          onClick={act}
          onPointerEnter={hold}
          onFocus={hold}
          onPointerLeave={release}
          onBlur={release}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => onDismiss(id)} />
    </div>
  );
}
