import { Refusal } from '@chalkpost/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientsWho, type Instance } from '../instances/instance.rules';
import { uncanceled } from './review-guards.rules';
import { redoRestored } from './review.rules';

/** Ticks work off, and mails nobody. */
export function markDone(instance: Instance, personId: string): InstanceEvent[] {
  return tickedOff(uncanceled(instance, personId).progress === 'done' ? [] : [personId]);
}

/** For work collected on paper. What was handed in here still awaits its review. */
export function markAllDone(instance: Instance): InstanceEvent[] {
  return tickedOff(recipientsWho(instance, ({ progress }) => progress === 'open'));
}

function tickedOff(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'RecipientsTickedOff', data: { personIds } }] : [];
}

/** Takes back a tick or a review. */
export function reopen(instance: Instance, personId: string): InstanceEvent[] {
  const { progress, handIn, review: last } = uncanceled(instance, personId);
  if (progress !== 'done') return [];
  if (last?.redo && !instance.canceled) return [redoRestored(instance, personId, last)];
  if (!handIn && instance.canceled) throw new Refusal('homework-canceled', 'This homework was canceled');
  return [{ type: 'WorkReopened', data: { personId, progress: handIn ? 'submitted' : 'open' } }];
}
