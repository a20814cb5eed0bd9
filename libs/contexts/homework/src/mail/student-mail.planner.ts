import { randomUUID } from 'node:crypto';
import { Database } from '@chalkpost/database';
import { causedBy, parseStreamName, rootCause, Streams, type Logged } from '@chalkpost/event-store';
import type { PlannedJob, Planner } from '@chalkpost/jobs';
import { readers } from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { findStillOwed } from '../instances/instance-lookups';
import { instanceStream, peopleIn } from '../instances/instance.rules';
import { mailJob } from './mail-job';
import { nextMail } from './mail.rules';

/** Plans a job for each reader who has mail to come, at the time that it is due. */
@Injectable()
export class StudentMailPlanner implements Planner<InstanceEvent> {
  constructor(
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async plan(events: Logged<InstanceEvent>[]): Promise<PlannedJob[]> {
    const planned: PlannedJob[][] = [];
    for (const event of events) planned.push(await this.jobsFor(event));
    return planned.flat();
  }

  async replan(): Promise<PlannedJob[]> {
    const [now, start] = [this.clock.now(), randomUUID()];
    return (await findStillOwed(this.database.sql, now)).map(({ teacher, ...recipient }) =>
      mailJob.at(now, {
        ...recipient,
        reader: 'student',
        cause: rootCause(teacher, start),
      }),
    );
  }

  private async jobsFor(event: Logged<InstanceEvent>): Promise<PlannedJob[]> {
    const [instanceId, cause, now] = [parseStreamName(event.stream).id, causedBy(event), this.clock.now()];
    const instance = await this.streams.read(instanceStream, instanceId, event.teacher);
    const named = peopleIn(event);
    // An event that names nobody, such as a correction, is about every recipient.
    return (named.length > 0 ? named : [...instance.recipients.keys()]).flatMap((personId) =>
      readers.flatMap((reader) => {
        const owed = nextMail(instance, personId, now, reader);
        return owed ? mailJob.at(owed.at, { instanceId, personId, reader, cause }) : [];
      }),
    );
  }
}
