import type { Instance, Recipient } from '@chalkpost/api-client';
import { isActive } from '@chalkpost/contract';

/** Whose profile a sending is shown in. */
export type Holder = { personId: string } | { groupId: string };

/** Until it leaves, a sending to a group has no recipients, and so cannot be canceled for one of them. */
export function isCancelable(holder: Holder, instance: Instance, recipient?: Recipient | null): boolean {
  if ('groupId' in holder)
    return isActive(instance) && instance.groups.some(({ id }) => id === holder.groupId);
  return recipient ? isActive(recipient) : isActive(instance) && instance.personId === holder.personId;
}
