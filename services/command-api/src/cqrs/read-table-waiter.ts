import type { Position } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

const LONGEST_WAIT = 2_000;

/** Lets a request read its own writes, by waiting briefly for the projector. */
@Injectable()
export class ReadTableWaiter {
  constructor(
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  /** When a wait that starts now gives up. Several waits of one request can share it. */
  deadline(): number {
    return this.clock.now() + LONGEST_WAIT;
  }

  /** Returns whether the read tables showed the log up to `position` in time. */
  waitFor(position: Position, deadline = this.deadline()): Promise<boolean> {
    return this.progress.reaches(position, deadline);
  }
}
