import { defaultPlans, features, FREE, TRIAL, type PricePlan } from '@chalkpost/contract';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { readText } from './environment';
import { origin } from './url-variables';

export const billingVariables = z.object({
  STRIPE_SECRET_KEY: z
    .string()
    .trim()
    .refine(
      (key) => !key.startsWith('pk_'),
      'must be a secret or restricted key, and not the publishable one',
    )
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().trim().optional(),
  STRIPE_API_URL: origin('https://api.stripe.com').optional(),
  PLANS_FILE: z.string().optional(),
});

export interface BillingSettings {
  secretKey: string;
  webhookSecret?: string;
  apiUrl?: string;
}

export function toBillingSettings(given: z.infer<typeof billingVariables>): BillingSettings | undefined {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
    STRIPE_API_URL: apiUrl,
  } = given;
  return secretKey ? { secretKey, webhookSecret, apiUrl } : undefined;
}

const limit = z.int().min(0).nullable().default(null);

const plan = z
  .strictObject({
    id: z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be up to 40 small letters, digits and hyphens'),
    name: z.string().trim().min(1).max(40),
    priceCents: z.int().min(0).default(0),
    maxPeople: limit,
    maxGroups: limit,
    maxAssignmentsPerMonth: limit,
    maxMessagesPerMonth: limit,
    maxTeamMembers: limit,
    maxStorageGb: z.number().min(0).nullable().default(null),
    features: z.array(z.enum(features)).default([]),
    isActive: z.boolean().default(true),
  })
  .refine(({ id, priceCents }) => [FREE, TRIAL].includes(id) === (priceCents === 0), {
    path: ['priceCents'],
    error: `must be 0 for "${FREE}" and "${TRIAL}", and more for every other plan`,
  });

const table = z
  .array(plan)
  .refine((plans) => new Set(plans.map(({ id }) => id)).size === plans.length, 'has two plans with one id')
  .refine(
    (plans) => [FREE, TRIAL].every((needed) => plans.some(({ id }) => id === needed)),
    `must have the plans "${FREE}" and "${TRIAL}"`,
  );

/** Cheapest first. */
export function readPlans(file?: string): PricePlan[] {
  if (!file) return defaultPlans;
  const result = table.safeParse(readJson(file));
  if (result.success) return result.data.toSorted((one, other) => one.priceCents - other.priceCents);
  const faults = result.error.issues.map(({ path: [index, ...field], message }) =>
    ['PLANS_FILE', index !== undefined && `plan ${Number(index) + 1}`, field.join('.'), message]
      .filter(Boolean)
      .join(': '),
  );
  throw new CannotStart(faults.join('\n'));
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readText(file));
  } catch (error) {
    throw new CannotStart(`PLANS_FILE cannot be read: ${(error as Error).message}`);
  }
}
