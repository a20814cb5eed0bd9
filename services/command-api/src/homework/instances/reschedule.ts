import { accountOf, Entitlements } from '@chalkpost/accounts';
import { UsageLedger } from '@chalkpost/billing';
import { Streams } from '@chalkpost/event-store';
import { instanceStream, sendMonthOf, reschedule, termsOf } from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { Rescheduling } from './instances.dto';

export class Reschedule extends StreamCommand<{ id: string } & Rescheduling> {}

/** An instance that moves to another month must fit within that month's limits. */
@CommandHandler(Reschedule)
export class RescheduleHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
  ) {
    super(streams);
  }

  execute({ origin, input }: Reschedule): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    return this.decideAtHead(instanceStream, input.id, origin, async (instance, now) => {
      const account = await accountOf(this.streams, teacher);
      const events = reschedule(instance, input, { zone: account.profile.timeZone, now });
      for (const { data } of events) {
        const terms = { ...termsOf(instance), ...data };
        // A move that was given up is checked afresh when it is repeated.
        await this.ledger.reserve(
          { ...origin, requestDigest: undefined },
          {
            instanceId: input.id,
            month: sendMonthOf(terms, now),
            claim: { terms, messages: null, asOf: instance.revision + 1 },
            plan: this.entitlements.planFor(account),
            roster: await rosterOf(this.streams, teacher),
          },
        );
      }
      return events;
    });
  }
}
