import { EventLog } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import { Clock, Loop, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

const WAIT_FOR_PROJECTOR = 250;

@Injectable()
export class AfterCatchUp {
  constructor(
    private readonly log: EventLog,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  /** Runs `work` once, as soon as the read tables have caught up with the log's current head. */
  async run(name: string, work: () => Promise<void>): Promise<Background> {
    const head = await this.log.head();
    let done = false;
    const loop = new Loop(name, this.clock, async () => {
      if (done) return Infinity;
      if (!(await this.progress.reaches(head, this.clock.now())))
        return this.clock.now() + WAIT_FOR_PROJECTOR;
      await work();
      done = true;
      return Infinity;
    });
    loop.start();
    return loop;
  }
}
