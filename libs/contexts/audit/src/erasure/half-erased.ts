import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { rootCause, Streams, systemOrigin } from '@chalkpost/event-store';
import { AfterCatchUp, type StartUp } from '@chalkpost/jobs';
import { findHalfErased, requestErasure, rosterStream } from '@chalkpost/roster';
import type { Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

/**
 * A backup reads the log's head before it copies the keys, so it can hold a tombstone without the event that
 * requested it.
 */
@Injectable()
export class HalfErased implements StartUp {
  constructor(
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly afterCatchUp: AfterCatchUp,
  ) {}

  async start(): Promise<Background[]> {
    return [await this.afterCatchUp.run('The check for half-erased people', () => this.requestMissing())];
  }

  private async requestMissing(): Promise<void> {
    const start = randomUUID();
    for (const { teacher, personId } of await findHalfErased(this.database.sql)) {
      const origin = systemOrigin(rootCause(teacher, start));
      await this.streams.execute(rosterStream, teacher, origin, (roster) => requestErasure(roster, personId));
    }
  }
}
