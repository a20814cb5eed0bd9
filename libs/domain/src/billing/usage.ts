import { Map } from 'immutable';
import { audienceOf } from '../instance/audience';
import type { Instance } from '../instance/instance';
import type { Terms } from '../instance/instance-events';
import type { Roster } from '../roster/roster';
import type { StreamKind } from '../stream';
import { describeMonth } from '../time';
import { refuseBeyond } from './plan-limits';
import type { PricePlan } from './price-plans';

/** One sending's share of a month. */
export interface Claim {
  /** The sending itself, so that it can be finished from here after a crash. */
  terms: Terms;
  /** Null while it waits: it then counts whoever is in its groups. */
  messages: number | null;
  /** The revision of the instance that will bear the claim out. */
  asOf: number;
}

export type UsageEvent =
  | { type: 'UsageReserved'; data: { instanceId: string } & Claim }
  | { type: 'UsageCounted'; data: { instanceId: string } & Claim }
  | { type: 'UsageReleased'; data: { instanceId: string } };

/** A teacher's claims on one month, by instance. */
export type Usage = Map<string, Claim>;

export const usageStream: StreamKind<Usage, UsageEvent> = {
  name: 'usage',
  initial: Map(),
  evolve: (usage, event) =>
    event.type === 'UsageReleased'
      ? usage.delete(event.data.instanceId)
      : usage.set(event.data.instanceId, event.data),
};

interface Around {
  plan: PricePlan;
  roster: Roster;
  month: string;
}

/** A sending is accepted or refused whole. One that has its place in the month already keeps it. */
export function reserve(usage: Usage, instanceId: string, claim: Claim, around: Around): UsageEvent[] {
  if (usage.has(instanceId)) return [];
  refuseSendingBeyond(usage, messagesOf(claim, around.roster), around);
  return [{ type: 'UsageReserved', data: { instanceId, ...claim } }];
}

export function refuseSendingBeyond(usage: Usage, messages: number, { plan, roster, month }: Around): void {
  const sum = (): number => usage.reduce((total, claim) => total + messagesOf(claim, roster), 0);
  refuseBeyond(plan, 'assignments', 1, () => usage.size, describeMonth(month));
  refuseBeyond(plan, 'messages', messages, sum, describeMonth(month));
}

export function messagesOf({ messages, terms }: Claim, roster: Roster): number {
  return messages ?? audienceOf(terms, roster).length;
}

/**
 * Brings a month into line with what has become of a sending, and refuses nothing. A claim that is
 * ahead of its instance belongs to a command that is still under way, unless that has been `abandoned`.
 */
export function recount(
  usage: Usage,
  instanceId: string,
  instance: Instance,
  { month, abandoned }: { month: string; abandoned: boolean },
): UsageEvent[] {
  const held = usage.get(instanceId);
  if (held && held.asOf > instance.revision && !abandoned) return [];
  const { terms, fixed, canceled, months, recipients, revision } = instance;
  if (!terms || months.at(-1) !== month || (canceled && !fixed))
    return held ? [{ type: 'UsageReleased', data: { instanceId } }] : [];
  const messages = fixed ? recipients.size : null;
  if (held?.messages === messages) return [];
  return [{ type: 'UsageCounted', data: { instanceId, terms, messages, asOf: revision } }];
}
