import { Silence } from './faults';

/** A deadline on silence and not on duration, so that a large page takes as long as it needs. */
export class Watchdog {
  private readonly alarm = new AbortController();
  readonly signal = this.alarm.signal;
  private timer?: NodeJS.Timeout;

  allow(milliseconds: number): void {
    this.stop();
    const timer = setTimeout(() => {
      // If it was this process that stalled, the answer is waiting in the socket and gets its turn first.
      setImmediate(() => {
        if (this.timer === timer) this.abort(new Silence('No answer came in time'));
      });
    }, milliseconds);
    this.timer = timer;
  }

  /** Ends with `work` or with the alarm, whichever is first. */
  guard<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.signal.addEventListener('abort', () => reject(this.signal.reason as Error));
      work.then(resolve, reject);
    });
  }

  abort(reason: unknown): void {
    this.stop();
    this.alarm.abort(reason);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
