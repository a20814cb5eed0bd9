import { hasHeldMarks } from '../hand-ins/attempts.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientOf, recipientsWho, sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { schemeChange, schemeOf, type MarkScheme } from './mark-scheme.rules';
import { totalOf } from './mark-sheet.rules';
import { withRemarking } from './remark.rules';

export interface ReleaseInput {
  /** Without them it is for everybody, and ends the hold. */
  personIds?: string[];
  showKey?: boolean;
}

/** Returns the work that is fully marked, and mails the marks that were held. */
export function release(
  instance: Instance,
  { personIds: chosen, showKey }: ReleaseInput,
  now: number,
): InstanceEvent[] {
  sentContentOf(instance);
  for (const personId of chosen ?? []) recipientOf(instance, personId);
  const wanted = chosen && new Set(chosen);
  const personIds = recipientsWho(
    instance,
    (recipient, id) => (wanted?.has(id) ?? true) && awaitsRelease(instance, recipient),
  );
  const { showsKey, ...scheme } = schemeOf(instance);
  const released: MarkScheme = {
    ...scheme,
    holdMarks: scheme.holdMarks && chosen !== undefined,
    ...((showKey ?? showsKey) && { showsKey: true }),
  };
  const events: InstanceEvent[] = schemeChange(schemeOf(instance), released);
  const returning = personIds.filter((id) => isReadyToReturn(instance, recipientOf(instance, id)));
  if (personIds.length > 0) events.push({ type: 'MarksReleased', data: { personIds, returning } });
  return withRemarking(instance, events, now, returning);
}

function awaitsRelease(instance: Instance, recipient: Recipient): boolean {
  const { progress, attempts, pendingMail } = recipient;
  if (progress === 'canceled') return false;
  return (
    isReadyToReturn(instance, recipient) ||
    attempts.some(hasHeldMarks) ||
    pendingMail.some(({ notBefore }) => notBefore !== undefined)
  );
}

function isReadyToReturn({ groupMarks }: Instance, { review, sheet }: Recipient): boolean {
  return !review && sheet !== undefined && totalOf(sheet, groupMarks).marked;
}
