import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { findMailboxOnly } from '@chalkpost/read-models';
import type { Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { CatchingUp } from './catching-up';
import { DueWork } from './due-work/due-work';

/** Once there is a mail server, work that only reached the local mailbox must show as not delivered. */
@Injectable()
export class MailboxOnly {
  constructor(
    private readonly database: Database,
    private readonly catchingUp: CatchingUp,
    private readonly dueWork: DueWork,
  ) {}

  revisit(): Promise<Background> {
    return this.catchingUp.after('The look for undelivered mail', () => this.plan());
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
