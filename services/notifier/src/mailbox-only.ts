import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { EventLog } from '@chalkpost/event-store';
import { findMailboxOnly, Progress } from '@chalkpost/read-models';
import { Clock, Loop, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { DueWork } from './due-work/due-work';

const WAIT_FOR_PROJECTOR = 250;

/** Once there is a mail server, work that only reached the local mailbox must show as not delivered. */
@Injectable()
export class MailboxOnly {
  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
    private readonly progress: Progress,
    private readonly dueWork: DueWork,
    private readonly clock: Clock,
  ) {}

  /** Looks once, as soon as the read tables show all that happened before this start. */
  async revisit(): Promise<Background> {
    const head = await this.log.head();
    let done = false;
    const loop = new Loop('The look for undelivered mail', this.clock, async () => {
      if (done) return Infinity;
      if (!(await this.progress.reaches(head, this.clock.now())))
        return this.clock.now() + WAIT_FOR_PROJECTOR;
      await this.plan();
      done = true;
      return Infinity;
    });
    loop.start();
    return loop;
  }

  private async plan(): Promise<void> {
    const start = randomUUID();
    const found = await findMailboxOnly(this.database.sql);
    await this.dueWork.startAfresh(
      found.map(({ teacher, instanceId }) => ({
        kind: 'advance',
        instanceId,
        cause: { teacher, correlationId: start, causationId: start },
      })),
    );
  }
}
