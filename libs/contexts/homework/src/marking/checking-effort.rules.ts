import { isSame } from '@chalkpost/rules';
import { questionsOf } from '../assignments/assignment.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { schemeOf } from './mark-scheme.rules';

/** Reading any answer or accepted answer takes about as long as reading so many more characters. */
const OVERHEAD = 100;

/** The ids of the questions that a change leaves as they were, with their keys. Their answers need no new check. */
export function unchangedQuestions(before: Instance, after: Instance): Set<string> {
  const earlier = new Map(questionsOf(sentContentOf(before)).map((question) => [question.id, question]));
  const ids = questionsOf(sentContentOf(after))
    .filter((question) => isSame(question, earlier.get(question.id)))
    .map(({ id }) => id);
  return new Set(ids.filter((id) => isSame(schemeOf(before).keys[id], schemeOf(after).keys[id])));
}

/** An estimate for one student's work, in characters that are read. */
export function effortOfChecking(
  instance: Instance,
): (recipient: Recipient, settled?: Set<string>) => number {
  const { keys } = schemeOf(instance);
  const ofKeys = questionsOf(sentContentOf(instance)).map(
    ({ id }) => [id, effortOfReading(keys[id]?.accepted)] as const,
  );
  return ({ handIn }, settled) =>
    ofKeys.reduce(
      (sum, [id, ofKey]) =>
        settled?.has(id) ? sum : sum + ofKey + effortOfReading(handIn?.work?.answers?.[id]),
      settled ? 0 : (handIn?.work?.answer.length ?? 0),
    );
}

function effortOfReading(texts: string[] = []): number {
  return texts.reduce((sum, { length }) => sum + length + OVERHEAD, 0);
}
