import { formatCount, hasOptions, isLongerThan, limits } from '@chalkpost/contract';
import { numberIn } from '../typed-values';
import { acceptedOf, isChoice, optionsOf, type QuestionDraft } from './question-draft';

type QuestionField = 'prompt' | 'points' | 'options' | 'accepted' | 'tolerance';

export interface QuestionFault {
  field: QuestionField;
  message: string;
}

/** The first thing that is wrong with a question. Whether a key can be read is for the server to say. */
export function questionFault(question: QuestionDraft, place: number): QuestionFault | undefined {
  const faults = Object.entries(faultsIn(question)) as [QuestionField, string | false][];
  const [field, fault] = faults.find(([, found]) => found) ?? [];
  return field && { field, message: `Question ${place + 1} ${fault}` };
}

/** What is wrong with the worksheet, though no single question is at fault. */
export function worksheetFault(questions: QuestionDraft[]): string | undefined {
  if (questions.length === 0) return 'Add at least one question';
  if (questions.length > limits.questions)
    return `A worksheet can have at most ${limits.questions} questions`;
  if (questions.filter(({ kind }) => kind === 'upload').length > limits.files)
    return `A worksheet can have at most ${limits.files} upload questions`;
  return undefined;
}

function faultsIn(question: QuestionDraft): Record<QuestionField, string | false> {
  const { kind, prompt, points, tolerance } = question;
  return {
    prompt: promptFault(prompt.trim()),
    points:
      !(numberIn(points) >= 0 && numberIn(points) <= limits.score) &&
      `needs points from 0 to ${formatCount(limits.score)}`,
    options: hasOptions(kind) && optionsFault(question),
    accepted: listFault(acceptedOf(question), 'accepted answers'),
    tolerance:
      kind === 'number' &&
      tolerance.trim() !== '' &&
      !(numberIn(tolerance) >= 0) &&
      'needs a tolerance that is a number of 0 or more',
  };
}

function promptFault(prompt: string) {
  if (!prompt) return 'needs its text';
  return isLongerThan(prompt, limits.prompt) && `cannot exceed ${formatCount(limits.prompt)} characters`;
}

function optionsFault(question: QuestionDraft) {
  const options = optionsOf(question);
  const noun = isChoice(question.kind) ? 'options' : 'steps';
  if (options.length < 2) return `needs at least two ${noun}`;
  if (isChoice(question.kind) && question.options.some(({ text, right }) => right && !text.trim()))
    return 'has a blank option ticked as right';
  const repeated = options.find((text, place) => options.indexOf(text) < place);
  return repeated === undefined ? listFault(options, noun) : `has "${repeated}" twice`;
}

function listFault(texts: string[], noun: string) {
  if (texts.length > limits.options) return `can have at most ${limits.options} ${noun}`;
  return (
    texts.some((text) => isLongerThan(text, limits.option)) &&
    `cannot have ${noun} of more than ${limits.option} characters`
  );
}
