import { zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { useMinute, wallTime, type WallTime } from '@chalkpost/ui';

interface WallClock {
  now: WallTime;
  /** The teacher's zone, as text for the screen. */
  zone: string;
  at: (time: string) => WallTime;
}

export function useWallClock(): WallClock {
  const { timeZone } = useShell().session;
  return {
    now: wallTime(useMinute(), timeZone),
    zone: zoneName(timeZone),
    at: (time) => wallTime(Date.parse(time), timeZone),
  };
}
