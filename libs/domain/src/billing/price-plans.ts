/** A limit of null means no limit. */
export interface Plan {
  id: string;
  name: string;
  priceCents: number;
  maxPeople: number | null;
  maxGroups: number | null;
  maxAssignmentsPerMonth: number | null;
  maxMessagesPerMonth: number | null;
  maxTeamMembers: number | null;
}

// prettier-ignore
export const plans: Plan[] = [
  { id: 'free', name: 'Free', priceCents: 0, maxPeople: 10, maxGroups: 2, maxAssignmentsPerMonth: 10, maxMessagesPerMonth: 100, maxTeamMembers: 1 },
  { id: 'trial', name: 'Trial', priceCents: 0, maxPeople: 100, maxGroups: 10, maxAssignmentsPerMonth: 100, maxMessagesPerMonth: 1_000, maxTeamMembers: 1 },
  { id: 'pro', name: 'Pro', priceCents: 1_900, maxPeople: 500, maxGroups: 50, maxAssignmentsPerMonth: null, maxMessagesPerMonth: 10_000, maxTeamMembers: 1 },
  { id: 'enterprise', name: 'Enterprise', priceCents: 9_900, maxPeople: null, maxGroups: null, maxAssignmentsPerMonth: null, maxMessagesPerMonth: null, maxTeamMembers: 1 },
];
