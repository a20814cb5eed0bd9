import { counted, formatCount, type Feature, type PricePlan } from '@chalkpost/contract';
import { PlanLimit } from '@chalkpost/rules';

const limited = {
  people: { field: 'maxPeople', one: 'person', many: 'people' },
  groups: { field: 'maxGroups', one: 'group', many: 'groups' },
  assignments: { field: 'maxAssignmentsPerMonth', one: 'assignment a month', many: 'assignments a month' },
  messages: { field: 'maxMessagesPerMonth', one: 'message a month', many: 'messages a month' },
} as const;

export type Limit = keyof typeof limited;
export const planLimits = Object.keys(limited) as Limit[];

const featureNames: Record<Feature, string> = {
  'basic-support': 'basic support',
  'priority-support': 'priority support',
  analytics: 'advanced analytics',
  templates: 'custom templates',
  sso: 'SSO integration',
  branding: 'custom branding',
};

export function requireFeature(plan: PricePlan, feature: Feature): void {
  if (plan.features.includes(feature)) return;
  throw new PlanLimit('plan-feature', `The ${plan.name} plan does not include ${featureNames[feature]}.`, {
    feature,
  });
}

/** `month` names the month of a monthly limit. */
export function refuseBeyond(
  plan: PricePlan,
  limit: Limit,
  more: number,
  countUsed: () => number,
  month?: string,
): void {
  const { field, one, many } = limited[limit];
  const most = plan[field];
  if (most === null || more === 0) return;
  const used = countUsed();
  if (used + more <= most) return;
  const allows = `The ${plan.name} plan allows ${counted(most, one, many)}`;
  const have = `${month ? `${month} has` : 'You have'} ${formatCount(used)}`;
  throw new PlanLimit('plan-limit', `${allows}. ${have}, and this would add ${formatCount(more)}.`, {
    limit,
  });
}
