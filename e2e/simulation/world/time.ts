import { setImmediate } from 'node:timers/promises';

export const [SECOND, MINUTE, HOUR, DAY] = [1_000, 60_000, 3_600_000, 86_400_000];

/** The product yields to the event loop a few times in a row at most, between one effect and the next. */
const QUIET_TURNS = 8;
const MOST_EFFECTS = 50_000;

/** The manual gives the notifier this long to record what a mail server has answered. */
export const RECORDING = 100;

/** Stands still while any process has work to do. Nothing in a simulation waits for a real timer, disk or socket. */
export class VirtualTime {
  timers = new Set();
  effects = 0;

  constructor(start) {
    this.now = start;
  }

  at(time, callback) {
    const timer = { time, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Longer timers only poll or give up, and stopping at each would make a term take hours. */
  get nextShortTimer() {
    return Math.min(
      ...[...this.timers].map(({ time }) => time).filter((time) => time <= this.now + RECORDING),
    );
  }

  async moveTo(time) {
    this.now = time;
    await this.untilQuiet();
  }

  async untilQuiet() {
    const start = this.effects;
    for (let quiet = 0, seen = start; quiet < QUIET_TURNS; seen = this.effects) {
      for (const timer of [...this.timers]) {
        if (timer.time > this.now || !this.timers.delete(timer)) continue;
        this.effects++;
        timer.callback();
      }
      await setImmediate();
      quiet = this.effects === seen ? quiet + 1 : 0;
      if (this.effects - start > MOST_EFFECTS) throw new Error('The product never comes to rest');
    }
  }
}
