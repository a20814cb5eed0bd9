import type { Notice } from '@chalkpost/shell-contract';
import { IconButton, Strong } from '@chalkpost/ui';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './notices.module.css';

type ShownNotice = Notice & { id: number };

interface NoticeBoard {
  notices: ShownNotice[];
  notify: (notice: Notice) => void;
  dismiss: (id: number) => void;
}

const icons = { success: CircleCheck, info: Info, error: CircleAlert };
const mostShown = 3;
const lifetime = 5000;

export function useNotices(): NoticeBoard {
  const [notices, setNotices] = useState<ShownNotice[]>([]);
  const lastId = useRef(0);
  const lastSeenId = useRef(0);

  useEffect(() => {
    const acted = () => void (lastSeenId.current = lastId.current);
    addEventListener('click', acted, true);
    addEventListener('keydown', acted, true);
    return () => {
      removeEventListener('click', acted, true);
      removeEventListener('keydown', acted, true);
    };
  }, []);

  // An error gives way to the outcome of what the teacher did after it appeared, such as a retry.
  const notify = useCallback((notice: Notice) => {
    const id = ++lastId.current;
    const seen = lastSeenId.current;
    const stays = (older: ShownNotice) => older.tone !== 'error' || older.id > seen;
    setNotices((shown) => [...shown.filter(stays), { ...notice, id }].slice(-mostShown));
  }, []);
  const dismiss = useCallback((id: number) => setNotices((shown) => shown.filter((n) => n.id !== id)), []);
  return { notices, notify, dismiss };
}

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
