import { Clock } from '@chalkpost/runtime';

/** Runs like any clock, but a test can set it. */
export class TestClock extends Clock {
  settlingTime = 0;
  offset = 0;
  timers = new Set();

  now() {
    return Date.now() + this.offset;
  }

  at(time, callback) {
    const fire = () => {
      cancel();
      callback();
    };
    const stopTimer = super.at(time, fire);
    const timer = { time, fire };
    const cancel = () => {
      stopTimer();
      this.timers.delete(timer);
    };
    this.timers.add(timer);
    return cancel;
  }

  set(time) {
    this.offset = new Date(time).getTime() - Date.now();
    for (const timer of [...this.timers]) if (timer.time <= this.now()) timer.fire();
  }
}
