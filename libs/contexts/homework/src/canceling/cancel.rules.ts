import { isActive, type WorkStatus } from '@chalkpost/contract';
import { Refusal } from '@chalkpost/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientOf, termsOf, type Instance } from '../instances/instance.rules';
import { instanceStatus, recipientStatus } from '../recipients/status.rules';
import { mayComeBack } from './cancel-reasons.rules';

/** Cancels the instance for those who still owe it, and with `notify` mails them. Hand-ins stay. */
export function cancelInstance(instance: Instance, now: number, notify = false): InstanceEvent[] {
  termsOf(instance);
  const status = instanceStatus([...instance.recipients.values()], instance.canceled, now);
  if (instance.canceled) return [];
  // If everyone has left its groups it reads as canceled, but new members could still be offered it.
  if (status !== 'canceled') refuseFinished(status);
  return [{ type: 'InstanceCanceled', data: { reason: 'by-teacher', ...(notify && { notify }) } }];
}

export function cancelRecipient(
  instance: Instance,
  personId: string,
  now: number,
  notify = false,
): InstanceEvent[] {
  const status = recipientStatus(recipientOf(instance, personId), now);
  if (status === 'canceled') return [];
  refuseFinished(status);
  // Whoever has only left the group may come back to it.
  const isLast = instance.recipients.every(
    ({ progress, cancelReason }, id) =>
      id === personId || (progress === 'canceled' && !mayComeBack(cancelReason)),
  );
  // In a run, being excused by name lets a student go on to the next step, and more may be on their way to this one.
  if (isLast && !termsOf(instance).runId) return cancelInstance(instance, now, notify);
  return [
    {
      type: 'RecipientsCanceled',
      data: { personIds: [personId], reason: 'by-teacher', ...(notify && { notify }) },
    },
  ];
}

function refuseFinished(status: WorkStatus): void {
  if (!isActive({ status })) throw new Refusal('instance-finished', 'Finished homework cannot be canceled');
}
