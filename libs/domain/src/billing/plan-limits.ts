import { counted, formatCount } from '@chalkpost/contract';
import { PlanLimit } from '../refusals';
import { reserved } from '../roster/reservations';
import type { Roster } from '../roster/roster';
import type { RosterEvent } from '../roster/roster-events';
import type { Feature, PricePlan } from './price-plans';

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

/** Only growth is refused, so a teacher whose plan has lapsed can still change and remove what they have. */
export function refuseRosterBeyond(plan: PricePlan, roster: Roster, events: RosterEvent[]): void {
  const added = (type: RosterEvent['type']): number => events.filter((event) => event.type === type).length;
  refuseBeyond(plan, 'people', added('PersonAdded'), () => roster.people.size + reserved(roster, 'people'));
  refuseBeyond(
    plan,
    'groups',
    added('GroupCreated'),
    () => roster.groups.count(({ deleted }) => !deleted) + reserved(roster, 'groups'),
  );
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
