import { causedBy, parseStreamName, type Appended } from '@chalkpost/event-store';
import type { FollowUp, FollowUpResult } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { InstanceAdvancer } from './instance-advancer';

/** Frees the monthly usage of an instance that was canceled or moved, in time for the teacher's next request. */
@Injectable()
export class FreeUsage implements FollowUp {
  constructor(private readonly advancer: InstanceAdvancer) {}

  async run(event: Appended<Fact>): Promise<FollowUpResult> {
    const { position } = await this.advancer.settle(parseStreamName(event.stream).id, causedBy(event));
    return { position };
  }
}
