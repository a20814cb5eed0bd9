import {
  BillingTermination,
  Checkouts,
  CustomerAddresses,
  Customers,
  DriftCheck,
  StripeClient,
  SubscriptionChanges,
  SubscriptionSync,
} from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import type { Origin } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, HttpCode, Module, Post, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CallerAccess, CallerOrigin } from '../auth/guards/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { CommandDispatcher } from '../cqrs/command-dispatcher';
import { Updates, type CommandReceipt } from '../http/command-routes';
import { Returns } from '../http/returns';
import {
  Allowance,
  Billing,
  CheckoutReturn,
  CurrentPlan,
  PlanChoice,
  ProposedSending,
  StripePage,
} from './billing.dto';
import { GetAllowance, GetCurrentPlan, GetUsage, queryHandlers } from './billing.queries';
import {
  CancelSubscription,
  ChangePlan,
  commandHandlers,
  ConfirmCheckout,
  ReactivateSubscription,
} from './subscription.commands';
import { WebhookController } from './webhook.controller';

@Controller('api/v1/billing')
class BillingController extends BusController {
  constructor(
    commands: CommandDispatcher,
    queries: QueryBus,
    private readonly checkouts: Checkouts,
    private readonly settings: Settings,
  ) {
    super(commands, queries);
  }

  @Get()
  @Returns(Billing, 'The plan in force, the subscription, usage and all plans')
  async getBilling(@CallerAccess() access: Access): Promise<Billing> {
    const usage = await this.queries.execute(new GetUsage(access));
    // Without a provider, nobody would get the single sign-on that they had paid for.
    const plans = this.settings.plans.map((plan) => ({
      ...plan,
      features: plan.features.filter((feature) => feature !== 'sso' || this.settings.oidc),
    }));
    return { ...(await this.getCurrentPlan(access)), usage, plans };
  }

  @Get('subscription')
  @Returns(CurrentPlan, 'The plan in force and the subscription')
  getCurrentPlan(@CallerAccess() access: Access): Promise<CurrentPlan> {
    return this.queries.execute(new GetCurrentPlan(access));
  }

  @Get('allowance')
  @Returns(Allowance, 'Whether the plan has room for a sending')
  getAllowance(@CallerAccess() access: Access, @Query() proposed: ProposedSending): Promise<Allowance> {
    return this.queries.execute(new GetAllowance(access, proposed));
  }

  @Post('checkout')
  @HttpCode(200)
  @Returns(StripePage, 'Open a checkout, and end any older one')
  openCheckout(@CallerOrigin() origin: Origin, @Body() { planId }: PlanChoice): Promise<StripePage> {
    return this.checkouts.open(origin, planId);
  }

  @Post('confirm')
  @Updates('Confirm that a checkout is this teacher’s and has been paid')
  confirmCheckout(
    @CallerOrigin() origin: Origin,
    @Body() { sessionId }: CheckoutReturn,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ConfirmCheckout(origin, { sessionId }));
  }

  @Post('portal')
  @HttpCode(200)
  @Returns(StripePage, 'Open Stripe’s portal for cards and invoices')
  openPortal(@CallerAccess() access: Access): Promise<StripePage> {
    return this.checkouts.openPortal(access.workspace);
  }

  @Post('change-plan')
  @Updates('Change the plan, and charge or credit the difference at once')
  changePlan(@CallerOrigin() origin: Origin, @Body() choice: PlanChoice): Promise<CommandReceipt> {
    return this.commands.execute(new ChangePlan(origin, choice));
  }

  @Post('cancel')
  @Updates('End the subscription when its paid period does, or at once if a payment has failed')
  cancelSubscription(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    return this.commands.execute(new CancelSubscription(origin));
  }

  @Post('reactivate')
  @Updates('Take a cancellation back')
  reactivateSubscription(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    return this.commands.execute(new ReactivateSubscription(origin));
  }
}

@Module({
  controllers: [BillingController, WebhookController],
  providers: [
    ...commandHandlers,
    ...queryHandlers,
    StripeClient,
    SubscriptionSync,
    Customers,
    CustomerAddresses,
    Checkouts,
    SubscriptionChanges,
    DriftCheck,
    BillingTermination,
  ],
  exports: [BillingTermination],
})
export class BillingModule {}
