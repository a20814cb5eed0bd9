import { Checkouts, SubscriptionChanges } from '@chalkpost/billing';
import type { Origin, Position } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamCommand, type CommandResult } from '../cqrs/messages';
import type { PlanChoice } from './billing.dto';

export class ConfirmCheckout extends StreamCommand<{ sessionId: string }> {}
export class ChangePlan extends StreamCommand<PlanChoice> {}
export class CancelSubscription extends StreamCommand<void> {}
export class ReactivateSubscription extends StreamCommand<void> {}

@CommandHandler(ConfirmCheckout)
class ConfirmCheckoutHandler {
  constructor(private readonly checkouts: Checkouts) {}

  async execute({ origin, input: { sessionId } }: ConfirmCheckout): Promise<CommandResult> {
    return resultAt(origin, await this.checkouts.confirm(origin, sessionId));
  }
}

@CommandHandler(ChangePlan)
class ChangePlanHandler {
  constructor(private readonly changes: SubscriptionChanges) {}

  async execute({ origin, input: { planId } }: ChangePlan): Promise<CommandResult> {
    return resultAt(origin, await this.changes.changePlan(origin, planId));
  }
}

@CommandHandler(CancelSubscription)
class CancelSubscriptionHandler {
  constructor(private readonly changes: SubscriptionChanges) {}

  async execute({ origin }: CancelSubscription): Promise<CommandResult> {
    return resultAt(origin, await this.changes.cancel(origin));
  }
}

@CommandHandler(ReactivateSubscription)
class ReactivateSubscriptionHandler {
  constructor(private readonly changes: SubscriptionChanges) {}

  async execute({ origin }: ReactivateSubscription): Promise<CommandResult> {
    return resultAt(origin, await this.changes.reactivate(origin));
  }
}

function resultAt({ workspace }: Origin, position: Position): CommandResult {
  return { id: workspace, events: [], position };
}

export const commandHandlers = [
  ConfirmCheckoutHandler,
  ChangePlanHandler,
  CancelSubscriptionHandler,
  ReactivateSubscriptionHandler,
];
