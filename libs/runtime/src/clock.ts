/** The one source of time, so that a test can stand in another and step through a term. */
export class Clock {
  now(): number {
    return Date.now();
  }

  /** Calls back once `time` has come, unless the returned function is called first. */
  at(time: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.max(0, time - this.now()));
    return () => clearTimeout(timer);
  }
}

export function waitUntil(clock: Clock, time: number): Promise<void> {
  return new Promise((resolve) => clock.at(time, resolve));
}
