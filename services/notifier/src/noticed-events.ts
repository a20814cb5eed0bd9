import type { DomainEvent } from '@chalkpost/domain';
import { Unreadable, type Notice } from '@chalkpost/event-bus';
import { Codec, EventLog, type Logged } from '@chalkpost/event-store';
import { groupBy } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';

/** A notice only names its event. This reads the event from the log. */
@Injectable()
export class NoticedEvents {
  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
  ) {}

  /** The first event of each of these types in each stream. Of thirty hand-ins in a batch, the others need not be read. */
  async firstEvents(notices: Notice[], types: string[]): Promise<Logged<DomainEvent>[]> {
    const relevant = notices.filter(({ type }) => types.includes(type));
    const events: Logged<DomainEvent>[] = [];
    for (const [first] of groupBy(relevant, ({ stream, type }) => `${stream} ${type}`).values()) {
      const event = await this.eventAt(first);
      if (event) events.push(event);
    }
    return events;
  }

  /** Undefined if its account has been deleted. */
  async eventAt({ stream, revision, type }: Notice): Promise<Logged<DomainEvent> | undefined> {
    const stored = await this.log.readStream(stream, revision, 1);
    if (stored[0]?.type !== type)
      throw new Unreadable(`The log has no ${type} at revision ${revision} of ${stream}`);
    return (await this.codec.open(stored))[0];
  }
}
