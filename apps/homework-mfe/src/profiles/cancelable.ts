import type { Instance, Recipient } from '@chalkpost/api-client';
import { allows } from '../actions/allows';

/** Whose profile an instance is shown in. */
export type Holder = { personId: string } | { groupId: string };

/** Until it is sent, an instance for a group has no recipients, and so cannot be canceled for one of them. */
export function isCancelable(holder: Holder, instance: Instance, recipient?: Recipient | null): boolean {
  if (recipient) return allows(recipient, 'cancel');
  const isTheirs =
    'groupId' in holder
      ? instance.groups.some(({ id }) => id === holder.groupId)
      : instance.personId === holder.personId;
  return isTheirs && allows(instance, 'cancel');
}
