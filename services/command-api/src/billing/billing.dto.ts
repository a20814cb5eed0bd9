import { planLimits, subscriptionStatuses, type Limit } from '@chalkpost/accounts';
import { features, limits, type Feature, type PricePlan } from '@chalkpost/contract';
import type { UsageView } from '@chalkpost/schedules';
import { ApiProperty, PickType } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { NewInstance } from '../homework/instances/instances.dto';
import { IdListField, TextField } from '../http/fields';
import { ResponseField } from '../http/response-fields';

const Most = (): PropertyDecorator =>
  ApiProperty({ type: 'integer', nullable: true, description: 'Null means no limit.' });

const TimeOrNull = (description: string): PropertyDecorator =>
  ApiProperty({ type: String, format: 'date-time', nullable: true, description });

/** A query gives a list of one as plain text. */
const ListInQuery = (): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? [value] : value));

export class PlanChoice {
  @TextField('planId', limits.name) planId!: string;
}

export class CheckoutReturn {
  @TextField('sessionId', 255, { description: 'The `session_id` that Checkout came back with.' })
  sessionId!: string;
}

export class ProposedSending extends PickType(NewInstance, ['personId', 'groupId', 'scheduledSendDate']) {
  @IdListField('Group', limits.groupsAtOnce)
  @ListInQuery()
  groupIds?: string[];

  @IdListField('Person', limits.recipients, 'An address has room for about 600.')
  @ListInQuery()
  personIds?: string[];
}

export class StripePage {
  @ApiProperty({ format: 'uri' }) url!: string;
}

export class Allowance {
  @ApiProperty() allowed!: boolean;
  @ApiProperty({ type: String, enum: [...planLimits, null], nullable: true }) limit!: Limit | null;
  @ResponseField.textOrNull() detail!: string | null;
}

class Plan implements PricePlan {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @ResponseField.count('A month, in US cents.') priceCents!: number;
  @Most() maxPeople!: number | null;
  @Most() maxGroups!: number | null;
  @Most() maxAssignmentsPerMonth!: number | null;
  @Most() maxMessagesPerMonth!: number | null;
  @Most() maxTeamMembers!: number | null;
  @ApiProperty({ type: Number, nullable: true, description: 'With null, the installation’s quota applies.' })
  maxStorageGb!: number | null;
  @ApiProperty({ enum: features, isArray: true }) features!: Feature[];
  @ApiProperty({ description: 'False once it is no longer sold.' }) isActive!: boolean;
}

export class Subscription {
  @ApiProperty() planId!: string;
  @ApiProperty() planName!: string;
  @ResponseField.count('What it costs a month, in US cents. The plan may be sold at another price by now.')
  priceCents!: number;
  @ApiProperty({ enum: subscriptionStatuses }) status!: (typeof subscriptionStatuses)[number];
  @ApiProperty({ description: 'Whether it gives its plan now.' }) isActive!: boolean;
  @ApiProperty() cancelAtPeriodEnd!: boolean;
  @ApiProperty({ format: 'date-time' }) currentPeriodEnd!: string;
  @TimeOrNull('When it ends, if it has been canceled and is paid for until then.') accessUntil!:
    string | null;
  @ApiProperty() paymentFailed!: boolean;
  @ApiProperty({ type: String, nullable: true, description: 'A change of plan that waits for its payment.' })
  pendingPlanId!: string | null;
}

export class CurrentPlan {
  @ApiProperty({ description: 'While billing is off, no plan limits anything.' }) enabled!: boolean;
  @ApiProperty({ description: 'The plan in force.' }) plan!: Plan;
  @TimeOrNull('Null unless the plan in force is the trial.') trialEndsAt!: string | null;
  @ApiProperty({ description: 'Whether Stripe’s portal has anything to show.' }) hasCustomer!: boolean;
  @ApiProperty({ type: Subscription, nullable: true }) subscription!: Subscription | null;
}

class Usage implements UsageView {
  @ResponseField.time() periodStart!: Date;
  @ResponseField.count() people!: number;
  @ResponseField.count() groups!: number;
  @ResponseField.count('Sendings that leave in this calendar month, in UTC.') assignments!: number;
  @ResponseField.count('Their recipients’ first mails.') messages!: number;
}

export class Billing extends CurrentPlan {
  @ApiProperty() usage!: Usage;
  @ApiProperty({ type: [Plan] }) plans!: Plan[];
}
