/** The one source of time, so that a test can substitute its own clock and step through a term. */
export class Clock {
  /** How long a jump ahead must last before it is trusted. A clock that is set on purpose needs no such wait. */
  readonly settlingTime: number = 60_000;

  now(): number {
    return Date.now();
  }

  /** Calls back once `time` has come, unless the returned function is called first. */
  at(time: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.max(0, time - this.now()));
    return () => clearTimeout(timer);
  }
}

/** Whether a wait of at most `longest` is still running. A clock that has been set back ends it. */
export function isWaiting(clock: Clock, until: number, longest: number): boolean {
  const left = until - clock.now();
  return left > 0 && left <= longest;
}

export function waitUntil(clock: Clock, time: number): Promise<void> {
  return new Promise((resolve) => clock.at(time, resolve));
}
