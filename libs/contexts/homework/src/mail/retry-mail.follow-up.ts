import { Database } from '@chalkpost/database';
import { causedBy, type Appended } from '@chalkpost/event-store';
import { JobQueue, type FollowUp } from '@chalkpost/jobs';
import type { Bringing } from '@chalkpost/kernel';
import { readers, rosterEvents, type RosterEvent } from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { findDependents } from '../assigning/dependents';
import { mailJob } from './mail-job';

type Event = Appended<Bringing<RosterEvent, typeof rosterEvents, 'retry-mail'>>;

/** Retries a person's waiting mail at once, since their address may be fixed or their reminders wanted again. */
@Injectable()
export class RetryMail implements FollowUp<Event> {
  readonly needsReadTables = true;

  constructor(
    private readonly jobQueue: JobQueue,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async run(event: Event): Promise<undefined> {
    const [{ personId }, cause] = [event.data, causedBy(event)];
    const instanceIds = await findDependents(this.database.sql, event);
    await this.jobQueue.add(
      instanceIds.flatMap((instanceId) =>
        readers.map((reader) => mailJob.at(this.clock.now(), { instanceId, personId, reader, cause })),
      ),
    );
  }
}
