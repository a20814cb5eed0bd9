import { formatCount, limits } from '../limits';
import { Invalid, Refusal, TooLarge } from '../refusals';
import { isLongerThan } from '../text';
import { recipientOf, type Instance } from './instance';
import type { InstanceEvent } from './instance-events';

/** Late work is taken and marked. Handing in again replaces the answer. */
export function handIn(instance: Instance, personId: string, answer: string, now: number): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  if (!takesHandIn(instance, personId)) {
    throw new Refusal('homework-canceled', 'This homework was canceled, so there is nothing to hand in.');
  }
  if (answer.trim() === '') throw new Invalid('Write your answer before you hand in.');
  if (isLongerThan(answer, limits.text)) {
    throw new TooLarge(`An answer can have at most ${formatCount(limits.text)} characters.`);
  }
  if (answer === recipient.answer) return [];
  return [{ type: 'WorkSubmitted', data: { personId, late: now > recipient.dueAt }, personal: { answer } }];
}

export function takesHandIn(instance: Instance, personId: string): boolean {
  return !instance.canceled && recipientOf(instance, personId).progress !== 'canceled';
}
