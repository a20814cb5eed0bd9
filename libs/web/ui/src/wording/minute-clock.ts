import { useSyncExternalStore } from 'react';

const minute = 60_000;

/** A store that changes once a minute, so that "Just now" does not stay on an open page for ever. */
const minuteClock = {
  read: (): number => Math.floor(Date.now() / minute) * minute,
  subscribe: (onChange: () => void): (() => void) => {
    const timer = setInterval(onChange, minute);
    return () => clearInterval(timer);
  },
};

export function useMinute(): number {
  return useSyncExternalStore(minuteClock.subscribe, minuteClock.read);
}
