import type { Notice } from '@chalkpost/shell-contract';
import { useCallback, useEffect, useRef, useState } from 'react';

export type ShownNotice = Notice & { id: number };

interface NoticeBoard {
  notices: ShownNotice[];
  notify: (notice: Notice) => void;
  dismiss: (id: number) => void;
}

const mostShown = 3;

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
