import { Clock } from '@chalkpost/runtime';

interface Timer {
  time: number;
  fire(): void;
  disarm(): void;
}

/** Runs like any clock, but can be set to a time in the past, and back to the present. */
export class SteppingClock extends Clock {
  override readonly settlingTime = 0;
  private behind = 0;
  private readonly timers = new Set<Timer>();

  override now(): number {
    return super.now() - this.behind;
  }

  present(): number {
    return super.now();
  }

  override at(time: number, callback: () => void): () => void {
    const fire = (): void => {
      this.timers.delete(timer);
      callback();
    };
    const timer: Timer = { time, fire, disarm: super.at(time, fire) };
    this.timers.add(timer);
    return () => {
      this.timers.delete(timer);
      timer.disarm();
    };
  }

  /** It never gets ahead of the real time, so `Infinity` means the present. */
  set(time: number): void {
    this.behind = Math.max(0, super.now() - time);
    for (const timer of this.timers) {
      timer.disarm();
      timer.disarm = super.at(timer.time, () => timer.fire());
    }
  }
}
