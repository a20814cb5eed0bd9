import { causedBy, parseStreamName, Streams, systemOrigin, type Appended } from '@chalkpost/event-store';
import type { FollowUp, FollowUpResult } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { instanceStream } from '../instances/instance.rules';
import { remark } from './remark.rules';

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
      let rest: string[] | undefined;
      const { position } = await this.streams.executeAtHead(
        instanceStream,
        id,
        systemOrigin(causedBy(event)),
        (instance, now) => {
          const batch = remark(instance, now, { only });
          rest = batch.rest;
          return batch.events;
        },
      );
      if (!rest) return { position };
      if (this.clock.now() > deadline) return { againAt: deadline };
      only = rest;
    }
  }
}
