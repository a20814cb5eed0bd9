import type { BillingSettings } from '@chalkpost/config';
import type Stripe from 'stripe';

const TIME_OUT = 10_000;

/** The SDK is large, so it is loaded only where billing is on. */
export async function connectStripe({ secretKey, apiUrl }: BillingSettings): Promise<Stripe> {
  const { default: Sdk } = await import('stripe');
  return new Sdk(secretKey, {
    ...(apiUrl && addressOf(new URL(apiUrl))),
    timeout: TIME_OUT,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

function addressOf({ hostname, port, protocol }: URL): {
  host: string;
  port: string;
  protocol: 'http' | 'https';
} {
  const isPlain = protocol === 'http:';
  return { host: hostname, port: port || (isPlain ? '80' : '443'), protocol: isPlain ? 'http' : 'https' };
}

export function isStripeError(error: unknown): error is InstanceType<typeof Stripe.errors.StripeError> {
  return error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');
}

/** Returns undefined instead of throwing the one error that the caller expects. */
export async function unless<Result>(code: string, call: Promise<Result>): Promise<Result | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isStripeError(error) && error.code === code) return undefined;
    throw error;
  }
}
