import { readStored, removeStored, store } from '@chalkpost/api-client';
import type { WallTime } from '@chalkpost/ui';
import { useEffect, useState } from 'react';
import { changeSchedule, defaultSchedule, type Schedule } from './schedule';

/**
 * Closing the dialog resets the schedule, but a reload on the same day keeps it. Sending again after a
 * lost response is then the very same request, which the server does not carry out twice.
 */
export function useSchedule(
  storageName: string,
  now: WallTime,
  kind: { quick: boolean },
): [Schedule, (change: Partial<Schedule>) => void] {
  const [schedule, setSchedule] = useState(() => {
    const fresh = defaultSchedule(now, kind);
    const kept = readStored(storageName) as Partial<Schedule> | undefined;
    return kept?.tomorrow?.date === fresh.tomorrow.date ? { ...fresh, ...kept } : fresh;
  });

  useEffect(() => {
    store(storageName, schedule);
    return () => removeStored(storageName);
  }, [storageName, schedule]);

  return [schedule, (change) => setSchedule(changeSchedule(schedule, change, now))];
}
