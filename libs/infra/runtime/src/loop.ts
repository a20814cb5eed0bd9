import { setImmediate } from 'node:timers/promises';
import type { Clock } from './clock';
import { log } from './log';

/** A loop runs at least this often, in case a wake-up was lost. */
const LONGEST_SLEEP = 5_000;
const FIRST_RETRY = 100;
/**
 * This many failures in a row are only warnings. That is about three seconds, which a new Kafka broker needs
 * to start.
 */
const TRANSIENT_FAILURES = 5;

/** Work that goes on until it is stopped. */
export interface Background {
  readonly name: string;
  /** How many tries in a row have failed. */
  readonly failures: number;
  wake(): void;
  stop(): Promise<void>;
}

/**
 * Background work, one step at a time. A step returns the time at which it should run next, or Infinity to
 * wait until woken. A step that throws is logged and retried with backoff, so that work is never skipped.
 */
export class Loop implements Background {
  failures = 0;
  private woken = false;
  private stopping = false;
  private endSleep?: () => void;
  private running?: Promise<void>;

  constructor(
    readonly name: string,
    private readonly clock: Clock,
    private readonly step: () => Promise<number>,
  ) {}

  start(): void {
    this.running = this.run();
  }

  wake(): void {
    this.woken = true;
    if (this.failures === 0) this.endSleep?.();
  }

  /** Lets the current step finish. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.endSleep?.();
    await this.running;
  }

  private async run(): Promise<void> {
    while (!this.stopping) {
      this.woken = false;
      await this.sleepUntil(await this.tryStep());
      // The embedded database answers without a turn of the event loop, which would starve requests.
      await setImmediate();
    }
  }

  private async tryStep(): Promise<number> {
    try {
      const next = await this.step();
      this.failures = 0;
      return next;
    } catch (err) {
      log[this.failures < TRANSIENT_FAILURES ? 'warn' : 'error'](
        { err },
        `${this.name} is stopped by an error and will try again`,
      );
      return this.clock.now() + FIRST_RETRY * 2 ** this.failures++;
    }
  }

  private async sleepUntil(time: number): Promise<void> {
    const now = this.clock.now();
    if (this.stopping || time <= now || (this.woken && this.failures === 0)) return;
    await new Promise<void>((resolve) => {
      const cancel = this.clock.at(Math.min(time, now + LONGEST_SLEEP), resolve);
      this.endSleep = () => {
        cancel();
        resolve();
      };
    });
  }
}
