import type { PricePlan } from '@chalkpost/api-client';

const free: PricePlan = {
  id: 'free',
  name: 'Free',
  priceCents: 0,
  maxPeople: 10,
  maxGroups: 2,
  maxAssignmentsPerMonth: 10,
  maxMessagesPerMonth: 100,
  maxTeamMembers: 1,
  maxStorageGb: 5,
  features: [],
  isActive: true,
};

export const pricePlans: Record<'free' | 'trial' | 'pro' | 'enterprise', PricePlan> = {
  free,
  trial: {
    ...free,
    id: 'trial',
    name: 'Trial',
    maxPeople: 100,
    maxGroups: 10,
    maxAssignmentsPerMonth: 100,
    maxMessagesPerMonth: 1_000,
    maxStorageGb: 20,
    features: ['basic-support'],
  },
  pro: {
    ...free,
    id: 'pro',
    name: 'Pro',
    priceCents: 1_900,
    maxPeople: 500,
    maxGroups: 50,
    maxAssignmentsPerMonth: null,
    maxMessagesPerMonth: 10_000,
    maxStorageGb: 100,
    features: ['priority-support', 'analytics', 'templates'],
  },
  enterprise: {
    ...free,
    id: 'enterprise',
    name: 'Enterprise',
    priceCents: 9_900,
    maxPeople: null,
    maxGroups: null,
    maxAssignmentsPerMonth: null,
    maxMessagesPerMonth: null,
    maxStorageGb: 500,
    features: ['analytics', 'templates', 'sso', 'branding'],
  },
};
