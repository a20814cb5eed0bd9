import { Unreadable, type EventRef } from '@chalkpost/event-bus';
import { Codec, EventLog, type Logged } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';

/** The bus carries only references to events. This reads the events themselves from the log. */
@Injectable()
export class EventLoader {
  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
  ) {}

  /** Undefined if its account has been deleted. */
  async eventAt({ stream, revision, type }: EventRef): Promise<Logged<Fact> | undefined> {
    const stored = await this.log.readStream(stream, revision, 1);
    if (stored[0]?.type !== type)
      throw new Unreadable(`The log has no ${type} at revision ${revision} of ${stream}`);
    return (await this.codec.open(stored))[0];
  }
}
