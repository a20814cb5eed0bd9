import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { DAY, requestErasure, rosterStream, type DomainEvent } from '@chalkpost/domain';
import { causedBy, Streams, systemOrigin, type Logged } from '@chalkpost/event-store';
import { Erasure } from '@chalkpost/follow-ups';
import { findHalfErased } from '@chalkpost/read-models';
import { Clock, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { CatchingUp } from './catching-up';
import { DueWork } from './due-work/due-work';

type ErasureEvent = Logged<Extract<DomainEvent, { type: 'ErasureRequested' | 'AccountErased' }>>;

/** The notifier's part in an erasure: its own queue, and whatever the request did not live to do. */
@Injectable()
export class Erasures {
  constructor(
    private readonly erasure: Erasure,
    private readonly dueWork: DueWork,
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly catchingUp: CatchingUp,
    private readonly clock: Clock,
  ) {}

  /** Answers with when to come back: once, for a late upload or message whose process died before it could remove it. */
  async finish(event: ErasureEvent): Promise<number | undefined> {
    const { teacher } = event;
    if (event.type === 'ErasureRequested') {
      await this.dueWork.dropAll(teacher, event.data.personId);
      await this.erasure.erasePerson(event.data.personId, causedBy(event));
    } else {
      await this.dueWork.dropAll(teacher);
      await this.erasure.removeStored({ teacher });
    }
    const lastLook = Date.parse(event.occurredAt) + DAY;
    return this.clock.now() < lastLook ? lastLook : undefined;
  }

  /** A backup fixes the log's head before it takes the keys, so it can hold a tombstone and not the request. */
  revisit(): Promise<Background> {
    return this.catchingUp.after('The look for half-erased people', () => this.requestMissing());
  }

  private async requestMissing(): Promise<void> {
    const start = randomUUID();
    for (const { teacher, personId } of await findHalfErased(this.database.sql)) {
      const origin = systemOrigin({ teacher, correlationId: start, causationId: start });
      await this.streams.execute(rosterStream, teacher, origin, (roster) => requestErasure(roster, personId));
    }
  }
}
