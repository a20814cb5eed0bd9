import { setImmediate } from 'node:timers/promises';
import { causedBy, parseStreamName, Streams, systemOrigin, type Appended } from '@chalkpost/event-store';
import type { FollowUp, FollowUpResult } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { instanceStream } from '../instances/instance.rules';
import { remark, type RemarkBatch } from './remark.rules';

/** Finishes marking a large instance again, in as many appends as that takes. */
@Injectable()
export class Remark implements FollowUp {
  constructor(
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async run(event: Appended<Fact>, deadline: number): Promise<FollowUpResult> {
    const { id } = parseStreamName(event.stream);
    let only: string[] | undefined;
    for (;;) {
      let batch: RemarkBatch | undefined;
      const { position } = await this.streams.executeAtHead(
        instanceStream,
        id,
        systemOrigin(causedBy(event)),
        (instance, now) => {
          batch = remark(instance, now, { only });
          return batch.events;
        },
      );
      if (!batch?.rest) return { position };
      // The next run starts again from the first student, so one that stopped without an append might never get further.
      if (batch.events.length > 0 && this.clock.now() > deadline) return { againAt: deadline };
      only = batch.rest;
      // A batch without events may have waited for no I/O, and other requests need their turn.
      await setImmediate();
    }
  }
}
