import { refuseBeyond } from '@chalkpost/accounts/rules';
import { formatMonth, type PricePlan } from '@chalkpost/contract';
import { audienceOf, type Claim, type Instance } from '@chalkpost/homework/rules';
import type { Roster } from '@chalkpost/roster/rules';
import type { StreamKind } from '@chalkpost/rules';
import { Map } from 'immutable';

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

/** An instance is accepted or refused as a whole. One that already has a reservation in the month keeps it. */
export function reserve(usage: Usage, instanceId: string, claim: Claim, around: Around): UsageEvent[] {
  if (usage.has(instanceId)) return [];
  refuseInstanceBeyond(usage, messagesOf(claim, around.roster), around);
  return [{ type: 'UsageReserved', data: { instanceId, ...claim } }];
}

export function refuseInstanceBeyond(usage: Usage, messages: number, { plan, roster, month }: Around): void {
  const sum = (): number => usage.reduce((total, claim) => total + messagesOf(claim, roster), 0);
  refuseBeyond(plan, 'assignments', 1, () => usage.size, formatMonth(month));
  refuseBeyond(plan, 'messages', messages, sum, formatMonth(month));
}

export function messagesOf({ messages, terms }: Claim, roster: Roster): number {
  return messages ?? audienceOf(terms, roster).length;
}

/**
 * Updates a month's usage from the instance's current state, and never refuses. A claim that is ahead of its
 * instance belongs to a command in progress and is kept, unless that command was `abandoned`.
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
