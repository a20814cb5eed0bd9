import { NoResponse } from './faults';

/** An inactivity timeout, so that a large page can take as long as it needs while data keeps arriving. */
export class Watchdog {
  private readonly alarm = new AbortController();
  readonly signal = this.alarm.signal;
  private timer?: NodeJS.Timeout;

  allow(milliseconds: number): void {
    this.stop();
    const timer = setTimeout(() => {
      // If it was this process that stalled, the response is waiting in the socket and is handled first.
      setImmediate(() => {
        if (this.timer === timer) this.abort(new NoResponse('No answer came in time'));
      });
    }, milliseconds);
    this.timer = timer;
  }

  /** Settles with `work`, or rejects on the timeout if that comes first. */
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
