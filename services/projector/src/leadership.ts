import { Database, type Lock } from '@chalkpost/database';
import { Clock, log, Loop } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

const TRY_EVERY = 500;

/** The lock of the projector that leads. */
export const LEADERSHIP = 'chalkpost projector';

/**
 * One projector works, and the others wait for its lock, which Postgres frees when its process
 * ends. This only saves double work. Two that both thought they led would do no harm, since a
 * checkpoint moves only from where its mover saw it.
 */
@Injectable()
export class Leadership {
  private lock?: Lock;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  get isLeading(): boolean {
    return this.lock?.isHeld() ?? false;
  }

  contend(onElected: () => void): Loop {
    const loop = new Loop('The election of a projector', this.clock, async () => {
      if (this.isLeading) return this.clock.now() + TRY_EVERY;
      await this.resign();
      this.lock = await this.database.tryLock(LEADERSHIP);
      if (this.lock) {
        log.debug('This projector now leads');
        onElected();
      }
      return this.clock.now() + TRY_EVERY;
    });
    loop.start();
    return loop;
  }

  async resign(): Promise<void> {
    const { lock } = this;
    this.lock = undefined;
    await lock?.release();
  }
}
