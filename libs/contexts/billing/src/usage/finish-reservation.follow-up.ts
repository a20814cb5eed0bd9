import type { Logged } from '@chalkpost/event-store';
import type { FollowUp } from '@chalkpost/jobs';
import { Injectable } from '@nestjs/common';
import { UsageLedger } from './usage-ledger';
import type { UsageEvent } from './usage.rules';

type Reserved = Logged<Extract<UsageEvent, { type: 'UsageReserved' }>>;

@Injectable()
export class FinishReservation implements FollowUp<Reserved> {
  /** The command that reserved the usage gets this long to finish by itself. */
  readonly delay = 10_000;

  constructor(private readonly ledger: UsageLedger) {}

  async run(event: Reserved): Promise<undefined> {
    await this.ledger.finish(event);
  }
}
