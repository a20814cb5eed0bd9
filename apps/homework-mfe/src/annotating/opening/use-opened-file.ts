import type { FileInfo } from '@chalkpost/api-client';
import { useEffect, useState } from 'react';
import { openFile } from './open-file';
import type { OpenedFile } from './opened-file';

interface Opening {
  opened?: OpenedFile;
  failure?: Error;
  retry: () => void;
}

/** Opens a file once it is first wanted, and keeps it open. */
export function useOpenedFile({ id, mediaType }: FileInfo, isWanted: boolean): Opening {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<Omit<Opening, 'retry'>>({});
  if (isWanted && tries === 0) setTries(1);

  useEffect(() => {
    if (tries === 0) return;
    const closing = new AbortController();
    const { signal } = closing;
    openFile({ id, mediaType }, signal).then(
      (opened) => signal.aborted || setOutcome({ opened }),
      (failure: Error) => signal.aborted || setOutcome({ failure }),
    );
    return () => closing.abort();
  }, [id, mediaType, tries]);

  function retry() {
    setOutcome({});
    setTries(tries + 1);
  }
  return { ...outcome, retry };
}
