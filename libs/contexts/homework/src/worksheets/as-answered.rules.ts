import { isSame } from '@chalkpost/rules';
import { questionsOf } from '../assignments/assignment.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import type { AnswerKey, Question } from './question.rules';

/** The revision of the text that a form says it showed, if its questions are no longer the present ones. */
export function outdatedText(instance: Instance, seen?: string): number | undefined {
  const text = instance.texts.find(({ revision }) => String(revision) === seen);
  return text && !isSame(questionsOf(text.content), questionsOf(sentContentOf(instance)))
    ? text.revision
    : undefined;
}

/** The questions as they stood at that revision of the instance. */
function questionsAsOf(instance: Instance, revision: number): Question[] {
  const text = instance.texts.findLast((each) => each.revision <= revision);
  return questionsOf(text?.content ?? sentContentOf(instance));
}

export function questionsWhenHandedIn(
  instance: Instance,
  { handIn, corrections = [] }: Recipient,
): Question[] {
  const next = handIn && corrections.find(({ at }) => at > Date.parse(handIn.submittedAt));
  return questionsAsOf(instance, handIn?.work?.textRevision ?? (next ? next.revision - 1 : Infinity));
}

/** Whether an answer that is wrong now may be so only because the question was corrected after it was given. */
export function hadNoChance(
  then: Question,
  now: Question,
  { accepted }: AnswerKey,
  values: string[],
): boolean {
  if (then.kind !== now.kind || !isSame(then.prompt.match(/\p{N}+/gu), now.prompt.match(/\p{N}+/gu)))
    return true;
  const offered = then.options;
  if (!offered) return false;
  const isNew = (option: string): boolean => !offered.includes(option);
  if (now.kind === 'multiple')
    return accepted.some(isNew) && values.every((value) => accepted.includes(value));
  // Where an option has gone too, the right one has most likely been reworded.
  return accepted.every(isNew) && offered.every((option) => now.options?.includes(option));
}
