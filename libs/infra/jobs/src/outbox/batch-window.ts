import type { Clock } from '@chalkpost/runtime';

/**
 * Releases all waiting callers together: as soon as `isQuiet` holds, or at the latest `longest` ms after the
 * first arrived.
 */
export class BatchWindow {
  private current?: { over: Promise<void>; end(): void };
  private waiting = 0;

  constructor(
    private readonly clock: Clock,
    private readonly longest: number,
    private readonly isQuiet: (waiting: number) => boolean,
  ) {}

  wait(): Promise<void> {
    const { over } = (this.current ??= this.open());
    this.waiting++;
    this.check();
    return over;
  }

  /** Call it whenever the result of `isQuiet` may have changed. */
  check(): void {
    if (this.isQuiet(this.waiting)) this.current?.end();
  }

  private open(): { over: Promise<void>; end(): void } {
    let release = (): void => undefined;
    const over = new Promise<void>((resolve) => (release = resolve));
    const end = (): void => {
      cancel();
      this.current = undefined;
      this.waiting = 0;
      release();
    };
    const cancel = this.clock.at(this.clock.now() + this.longest, end);
    return { over, end };
  }
}
