import { formatCount, hasOptions, isLongerThan, limits, takesKey, USUAL_SCALE } from '@chalkpost/contract';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { keyFault } from './check-answer.rules';
import type { AnswerKey, FormerQuestion, Question, QuestionInput } from './question.rules';

export interface Worksheet {
  questions: Question[];
  keys: Record<string, AnswerKey>;
}

type Earlier = Worksheet & { formerQuestions?: FormerQuestion[] | null };

/** Checks questions as a teacher wrote them, and takes their keys out. `earlier` is the worksheet that they replace. */
export function readWorksheet(given: QuestionInput[], earlier: Earlier): Worksheet {
  refuseOversized(given);
  const ids = identifyQuestions(given, earlier);
  const worksheet: Worksheet = { questions: [], keys: {} };
  given.forEach((input, place) => {
    const question = toQuestion(input, ids[place] as string);
    const key = toKey(input);
    const fault = questionFault(question, input) ?? newKeyFault(question, key, earlier);
    if (fault) throw new Invalid(`Question ${place + 1}: ${fault}`);
    worksheet.questions.push(question);
    if (key.accepted.length > 0 || key.tolerance) worksheet.keys[question.id] = key;
  });
  return worksheet;
}

/** For the teacher's eyes. */
export function withKeys({ questions, keys }: Worksheet): (Question & Partial<AnswerKey>)[] {
  return questions.map((question) => ({ ...question, ...keys[question.id] }));
}

/** Those that a correction takes out, and those taken out before, newest first. Somebody may have answered them. */
export function formerQuestionsAfter(
  corrected: Question[],
  earlier: Omit<Earlier, 'keys'>,
): FormerQuestion[] {
  return [...earlier.questions, ...(earlier.formerQuestions ?? [])]
    .filter(({ id }) => !corrected.some((question) => question.id === id))
    .map(({ id, kind, prompt }) => ({ id, kind, prompt: [...prompt].slice(0, limits.title).join('') }))
    .slice(0, limits.questions);
}

export function refuseOversized(given: QuestionInput[]): void {
  if (given.filter(({ kind }) => kind === 'upload').length > limits.files)
    throw new Invalid(`A worksheet can have at most ${limits.files} questions that ask for a file`);
  const texts = given.flatMap(({ prompt, options = [], accepted = [] }) => [prompt, ...options, ...accepted]);
  if (isLongerThan(texts.join(''), limits.worksheetText))
    throw new TooLarge(
      `The questions can have at most ${formatCount(limits.worksheetText)} characters in all`,
    );
}

/** Answers name their question by id. So one that comes without an id keeps that of its prompt, or else of its place. */
function identifyQuestions(given: QuestionInput[], { questions, formerQuestions }: Earlier): string[] {
  const chosen = given.flatMap(({ id }) => id ?? []);
  const repeated = chosen.find((id, place) => chosen.indexOf(id) < place);
  if (repeated) throw new Invalid(`Two questions have the id "${repeated}"`);
  const taken = new Set(chosen);
  const take = (matches: (question: Question, place: number) => boolean): string | undefined => {
    const id = questions.find((question, place) => !taken.has(question.id) && matches(question, place))?.id;
    if (id) taken.add(id);
    return id;
  };
  const byPrompt = given.map(({ id, prompt }) => id ?? take((known) => known.prompt === prompt));
  const isEdited = given.length === questions.length;
  const used = new Set([...chosen, ...[...questions, ...(formerQuestions ?? [])].map(({ id }) => id)]);
  return given.map(
    ({ kind }, place) =>
      byPrompt[place] ??
      take((known, knownPlace) => isEdited && knownPlace === place && known.kind === kind) ??
      takeNewId('q', used),
  );
}

export function takeNewId(prefix: string, used: Set<string>): string {
  let number = 1;
  while (used.has(`${prefix}${number}`)) number++;
  used.add(`${prefix}${number}`);
  return `${prefix}${number}`;
}

function toQuestion({ kind, prompt, points, options = [] }: QuestionInput, id: string): Question {
  const isScale = kind === 'scale';
  const question = { id, kind, prompt, points: points ?? (isScale ? 0 : 1) };
  if (!hasOptions(kind)) return question;
  return { ...question, options: isScale && options.length === 0 ? USUAL_SCALE : options };
}

function toKey({ accepted = [], tolerance }: QuestionInput): AnswerKey {
  return { accepted: [...new Set(accepted)], ...(tolerance ? { tolerance } : {}) };
}

function questionFault({ kind, options }: Question, input: QuestionInput): string | undefined {
  if (!options && input.options?.length) return 'only a choice or a scale has options';
  if (!takesKey(kind) && input.accepted?.length) return 'this kind of question has no accepted answers';
  if (kind !== 'number' && input.tolerance) return 'only a number has a tolerance';
  if (options && options.length < 2) return 'give at least two options';
  const repeated = options?.find((option, place) => options.indexOf(option) < place);
  return repeated && `the option "${repeated}" is there twice`;
}

/** A student's answer that the teacher has accepted, such as "3.5 cm", may stay in a number's key. */
function newKeyFault(question: Question, key: AnswerKey, earlier: Worksheet): string | undefined {
  if (!takesKey(question.kind)) return undefined;
  const wasNumber = earlier.questions.some(({ id, kind }) => id === question.id && kind === 'number');
  const known = wasNumber && question.kind === 'number' ? (earlier.keys[question.id]?.accepted ?? []) : [];
  return keyFault(question, { ...key, accepted: key.accepted.filter((text) => !known.includes(text)) });
}
