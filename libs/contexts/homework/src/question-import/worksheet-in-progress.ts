import { formatCount, isLongerThan, limits, takesKey } from '@chalkpost/contract';
import { markdownFault } from '@chalkpost/mail';
import { storable } from '@chalkpost/rules';
import { keyFault } from '../worksheets/check-answer.rules';
import type { AnswerKey, Question, QuestionInput } from '../worksheets/question.rules';
import { CannotImport, type Note } from './found-questions';

export type KeyedQuestion = Question & Partial<AnswerKey>;

/** Takes questions for as long as the worksheet could still be saved. */
export class WorksheetInProgress {
  private readonly questions: KeyedQuestion[] = [];
  private instructions = '';
  /** A passage waits for the question that follows it. */
  private passage = '';
  private characters = 0;

  refuseIfFull(): void {
    if (this.questions.length === limits.questions)
      throw new CannotImport(`A worksheet can have at most ${limits.questions} questions.`);
  }

  /** Returns its number in the worksheet. */
  add(input: QuestionInput, note: Note): number {
    const question = tidied(storable(input), `q${this.questions.length + 1}`);
    const size = sizeOf(question);
    const fault = faultOf(question) ?? this.roomFault(question, size);
    if (fault) throw new CannotImport(`${fault}.`);

    const prompt = joined(this.passage, question.prompt);
    const sizeWithPassage = sizeOf({ ...question, prompt });
    const takesPassage = !isLongerThan(prompt, limits.prompt) && !this.roomFault(question, sizeWithPassage);
    if (!takesPassage) this.movePassageToInstructions(note);
    else if (this.passage)
      note('The text that stands before it in the file is now the start of the question.');
    this.passage = '';
    this.characters += takesPassage ? sizeWithPassage : size;
    return this.questions.push(takesPassage ? { ...question, prompt } : question);
  }

  addPassage(text: string, isAfterQuestion: boolean): void {
    const all = joined(this.instructions, this.passage, text);
    if (isLongerThan(all, limits.text))
      throw new CannotImport(`Instructions can have at most ${formatCount(limits.text)} characters.`);
    if (isAfterQuestion) this.passage = joined(this.passage, text);
    else this.instructions = all;
  }

  finish(note: Note): { instructions: string; questions: KeyedQuestion[] } {
    this.movePassageToInstructions(note);
    const fault = markdownFault(this.instructions);
    if (fault) note(`The instructions are left out, because they ${fault}`);
    return { instructions: fault ? '' : this.instructions, questions: this.questions };
  }

  private movePassageToInstructions(note: Note): void {
    if (this.passage) note('Some text that is not a question has moved to the instructions.');
    this.instructions = joined(this.instructions, this.passage);
  }

  private roomFault({ kind }: Question, size: number): string | undefined {
    if (this.characters + size > limits.worksheetText)
      return `A worksheet’s questions can have at most ${formatCount(limits.worksheetText)} characters in all`;
    if (kind === 'upload' && this.questions.filter((each) => each.kind === kind).length === limits.files)
      return `A worksheet can have at most ${limits.files} questions that ask for a file`;
    return undefined;
  }
}

function tidied(
  { kind, prompt, points = 1, options, accepted, tolerance }: QuestionInput,
  id: string,
): KeyedQuestion {
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
  return {
    id,
    kind,
    prompt: prompt.trim(),
    points,
    ...(options && { options: options.map(oneLine) }),
    ...(takesKey(kind) && { accepted: [...new Set(accepted?.map(oneLine))] }),
    ...(tolerance ? { tolerance } : {}),
  };
}

function faultOf(question: KeyedQuestion): string | undefined {
  const { prompt, points, options, accepted = [], tolerance } = question;
  if (prompt === '') return 'It has no text';
  if (isLongerThan(prompt, limits.prompt))
    return `Its text has more than ${formatCount(limits.prompt)} characters`;
  if (!(points >= 0 && points <= limits.score))
    return `Its points must be from 0 to ${formatCount(limits.score)}`;
  if (Math.max(options?.length ?? 0, accepted.length) > limits.options)
    return `It has more than ${limits.options} answers`;
  if ([...(options ?? []), ...accepted].some((text) => isLongerThan(text, limits.option)))
    return `One of its answers has more than ${limits.option} characters`;
  if (options?.includes('')) return 'One of its options has no text';
  if (options && options.length < 2) return 'It has fewer than two options';
  const repeated = options?.find((option, place) => options.indexOf(option) < place);
  if (repeated) return `It has the option "${repeated}" twice`;
  if (tolerance && tolerance > Number.MAX_SAFE_INTEGER) return 'Its tolerance is too large';
  return keyFault(question, { accepted, tolerance });
}

function sizeOf({ prompt, options = [], accepted = [] }: KeyedQuestion): number {
  return [...[prompt, ...options, ...accepted].join('')].length;
}

function joined(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}
