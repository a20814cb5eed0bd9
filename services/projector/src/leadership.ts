import { Database, type Lock } from '@chalkpost/database';
import { Clock, log, Loop } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

const TRY_EVERY = 500;

/** The name of the lock that the leading projector holds. */
export const LEADERSHIP = 'chalkpost projector';

/**
 * One projector works, and the others wait for its lock, which Postgres frees when its process ends. This
 * only avoids duplicate work. Two leaders would do no harm, since a checkpoint is moved by compare-and-set.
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
