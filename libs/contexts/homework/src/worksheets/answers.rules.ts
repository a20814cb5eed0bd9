import { formatCount, hasOptions, isLongerThan, limits } from '@chalkpost/contract';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { questionsOf } from '../assignments/assignment.rules';
import type { Work } from '../instances/instance-events.rules';
import { sentContentOf, type Instance } from '../instances/instance.rules';
import { writtenText, type Answers, type FormerQuestion } from './question.rules';

/** The answers that are not blank, in the order of the questions. Undefined if there are none. */
export function checkedAnswers(
  instance: Instance,
  { answers = {}, answer, files }: Work,
): Answers | undefined {
  const content = sentContentOf(instance);
  // The form may have been opened before a correction took a question or an option out.
  const questions = [...questionsOf(content), ...(content.formerQuestions ?? [])];
  const entries = questions.flatMap((question, place) => {
    const given = [...new Set(answers[question.id])].filter((value) => value.trim() !== '');
    const values =
      question.kind === 'upload'
        ? given.filter((id) => files.some((file) => file.id === id))
        : checkedValues(instance, question, given, `question ${place + 1}`);
    return values.length > 0 ? [[question.id, values] as const] : [];
  });
  const checked = Object.fromEntries(entries);
  if (isLongerThan(writtenText({ answer, answers: checked }), limits.text))
    throw new TooLarge(`Your answers can have at most ${formatCount(limits.text)} characters in all.`);
  return entries.length > 0 ? checked : undefined;
}

function checkedValues(
  instance: Instance,
  { id, kind }: FormerQuestion,
  given: string[],
  name: string,
): string[] {
  if (kind !== 'multiple' && given.length > 1) throw new Invalid(`Give only one answer to ${name}.`);
  if ((kind === 'number' || kind === 'short') && isLongerThan(given.join(''), limits.shortAnswer))
    throw new TooLarge(`The answer to ${name} can have at most ${limits.shortAnswer} characters.`);
  if (!hasOptions(kind) || given.length === 0) return given;
  const versions = instance.texts.flatMap(
    ({ content }) => questionsOf(content).find((each) => each.id === id) ?? [],
  );
  if (versions.some((version) => !version.options)) return given;
  const offered = new Set(versions.reverse().flatMap(({ options = [] }) => options));
  if (given.some((value) => !offered.has(value))) throw new Invalid(`Choose among the options of ${name}.`);
  return [...offered].filter((option) => given.includes(option));
}
