export const features = [
  'basic-support',
  'priority-support',
  'analytics',
  'templates',
  'sso',
  'branding',
] as const;
export type Feature = (typeof features)[number];

/** A limit of null means no limit. */
export interface PricePlan {
  id: string;
  name: string;
  priceCents: number;
  maxPeople: number | null;
  maxGroups: number | null;
  maxAssignmentsPerMonth: number | null;
  maxMessagesPerMonth: number | null;
  maxTeamMembers: number | null;
  /** With none, the installation's quota for an account applies. */
  maxStorageGb: number | null;
  features: Feature[];
  /** False for a price plan that is no longer sold, and that its subscribers keep. */
  isActive: boolean;
}

/** Every list of price plans has these two. All the others are paid for. */
export const FREE = 'free';
export const TRIAL = 'trial';

// prettier-ignore
export const defaultPlans: PricePlan[] = [
  { id: FREE, name: 'Free', priceCents: 0, maxPeople: 10, maxGroups: 2, maxAssignmentsPerMonth: 10, maxMessagesPerMonth: 100, maxTeamMembers: 1, maxStorageGb: 5, isActive: true,
    features: [] },
  { id: TRIAL, name: 'Trial', priceCents: 0, maxPeople: 100, maxGroups: 10, maxAssignmentsPerMonth: 100, maxMessagesPerMonth: 1_000, maxTeamMembers: 1, maxStorageGb: 20, isActive: true,
    features: ['basic-support'] },
  { id: 'pro', name: 'Pro', priceCents: 1_900, maxPeople: 500, maxGroups: 50, maxAssignmentsPerMonth: null, maxMessagesPerMonth: 10_000, maxTeamMembers: 1, maxStorageGb: 100, isActive: true,
    features: ['priority-support', 'analytics', 'templates'] },
  { id: 'enterprise', name: 'Enterprise', priceCents: 9_900, maxPeople: null, maxGroups: null, maxAssignmentsPerMonth: null, maxMessagesPerMonth: null, maxTeamMembers: 1, maxStorageGb: 500, isActive: true,
    features: ['analytics', 'templates', 'sso', 'branding'] },
];

/** Everybody's price plan where billing is off. */
export const unlimitedPlan: PricePlan = {
  id: 'unlimited',
  name: 'Free',
  priceCents: 0,
  maxPeople: null,
  maxGroups: null,
  maxAssignmentsPerMonth: null,
  maxMessagesPerMonth: null,
  maxTeamMembers: null,
  maxStorageGb: null,
  features: ['analytics', 'templates', 'sso', 'branding'],
  isActive: true,
};

export function isOnSale({ priceCents, isActive }: PricePlan): boolean {
  return priceCents > 0 && isActive;
}
