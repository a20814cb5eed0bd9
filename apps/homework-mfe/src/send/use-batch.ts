import { readStored, removeStored, store, useCommand } from '@chalkpost/api-client';
import { useDraftName } from '@chalkpost/ui';
import { useState } from 'react';
import { sendBatch, type Batch, type Outcome } from './batch';

export interface BatchCommand {
  run: (batch: Batch) => void;
  isPending: boolean;
  /** A batch that a lost connection, or a closed tab, has left half sent. */
  unfinished?: Batch;
  error: Error | null;
  abandon: () => void;
}

/** The batch stays in the browser's storage until the server has answered all of it, and so outlives a reload. */
export function useBatch(onAnswered: (outcome: Outcome) => void): BatchCommand {
  const storageName = useDraftName('send-batch');
  const [unfinished, setUnfinished] = useState(() => {
    const kept = readStored(storageName);
    return kept?.subject && Array.isArray(kept.sendings) ? (kept as unknown as Batch) : undefined;
  });

  function forget() {
    removeStored(storageName);
    setUnfinished(undefined);
  }

  async function send(batch: Batch) {
    let latest = batch;
    try {
      return await sendBatch(batch, (saved) => store(storageName, (latest = saved)));
    } catch (error) {
      setUnfinished(latest);
      throw error;
    }
  }

  const command = useCommand(send, {
    onSuccess: (outcome) => {
      forget();
      onAnswered(outcome);
    },
  });
  return { ...command, unfinished, abandon: forget };
}
