import { Map } from 'immutable';
import type { AccountEvent, BundleName, BundleOutcome, Channel } from '../account/account-events.rules';
import type { Bundles, OpenAccount } from '../account/account-state.rules';

/** How long the first hand-in waits for others. A class that takes a quarter of an hour fits in one mail. */
export const BUNDLE_FOR: Record<Channel, number> = { mail: 20 * 60_000, push: 60_000 };

export interface UntoldHandIn {
  instanceId: string;
  revision: number;
  submittedAt: Date;
}

export const noBundles: Bundles = { sequence: 0, told: Map() };

export function afterBundling(bundles: Bundles, event: Extract<AccountEvent, { data: BundleName }>): Bundles {
  if (event.type === 'HandInsBundled') return { ...bundles, open: Map(event.data.upTo) };
  return { sequence: event.data.sequence + 1, told: bundles.told.merge(bundles.open ?? []) };
}

export function bundleDueAt(channel: Channel, untold: UntoldHandIn[]): number | undefined {
  if (untold.length === 0) return undefined;
  return (
    untold.reduce((first, { submittedAt }) => Math.min(first, submittedAt.getTime()), Infinity) +
    BUNDLE_FOR[channel]
  );
}

/**
 * A bundle's content is recorded before it is sent. Otherwise a crash could resend its Message-ID with more
 * hand-ins in it, and a mail client that drops duplicates would drop those too.
 */
export function fixBundle(account: OpenAccount, name: BundleName, untold: UntoldHandIn[]): AccountEvent[] {
  const { sequence, open } = account.bundles[name.channel];
  if (open || sequence !== name.sequence) return [];
  const upTo: Record<string, number> = {};
  for (const { instanceId, revision } of untold) upTo[instanceId] = Math.max(revision, upTo[instanceId] ?? 0);
  return [{ type: 'HandInsBundled', data: { ...name, upTo } }];
}

export function inOpenBundle<HandIn extends UntoldHandIn>({ open }: Bundles, untold: HandIn[]): HandIn[] {
  return untold.filter(({ instanceId, revision }) => revision <= (open?.get(instanceId) ?? -1));
}

export function recordBundle(account: OpenAccount, name: BundleName, outcome: BundleOutcome): AccountEvent[] {
  const { sequence, open } = account.bundles[name.channel];
  return open && sequence === name.sequence ? [{ type: 'HandInsAnnounced', data: { ...name, outcome } }] : [];
}
