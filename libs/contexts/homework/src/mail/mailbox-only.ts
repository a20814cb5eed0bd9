import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { rootCause } from '@chalkpost/event-store';
import { AfterCatchUp, JobQueue, type StartUp } from '@chalkpost/jobs';
import { Mailer } from '@chalkpost/mail';
import { Clock, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Advance } from '../assigning/advance.job';
import { findMailboxOnly } from '../instances/instance-lookups';

/** Once there is a mail server, work that only reached the local mailbox must show as not delivered. */
@Injectable()
export class MailboxOnly implements StartUp {
  constructor(
    private readonly database: Database,
    private readonly afterCatchUp: AfterCatchUp,
    private readonly jobQueue: JobQueue,
    private readonly mailer: Mailer,
    private readonly clock: Clock,
  ) {}

  async start(): Promise<Background[]> {
    if (this.mailer.transport !== 'smtp') return [];
    return [await this.afterCatchUp.run('The check for undelivered mail', () => this.plan())];
  }

  private async plan(): Promise<void> {
    const start = randomUUID();
    const found = await findMailboxOnly(this.database.sql);
    await this.jobQueue.add(
      found.map(({ teacher, instanceId }) =>
        Advance.type.at(this.clock.now(), {
          instanceId,
          cause: rootCause(teacher, start),
        }),
      ),
    );
  }
}
