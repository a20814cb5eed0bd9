import type { Instance, Recipient } from '@chalkpost/api-client';
import { allows } from '../actions/allows';

/** Whose profile a sending is shown in. */
export type Holder = { personId: string } | { groupId: string };

/** Until it leaves, a sending to a group has no recipients, and so cannot be canceled for one of them. */
export function isCancelable(holder: Holder, instance: Instance, recipient?: Recipient | null): boolean {
  if (recipient) return allows(recipient, 'cancel');
  const isTheirs =
    'groupId' in holder
      ? instance.groups.some(({ id }) => id === holder.groupId)
      : instance.personId === holder.personId;
  return isTheirs && allows(instance, 'cancel');
}
