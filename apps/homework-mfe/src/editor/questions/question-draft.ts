import type { NewQuestion } from '@chalkpost/api-client';
import { formatScore, takesKey, USUAL_SCALE, type QuestionKind } from '@chalkpost/contract';
import { linesIn, newItemId, numberIn } from '../typed-values';

export interface OptionDraft {
  text: string;
  right: boolean;
}

/** A question as its form holds it. It keeps the fields of every kind, so that trying another kind loses nothing. */
export interface QuestionDraft {
  id: string;
  kind: QuestionKind;
  prompt: string;
  points: string;
  options: OptionDraft[];
  /** An answer on each line. */
  accepted: string;
  tolerance: string;
  /** A step of the scale on each line. */
  steps: string;
}

export const blankOption: OptionDraft = { text: '', right: false };

export function isChoice(kind: QuestionKind): boolean {
  return kind === 'choice' || kind === 'multiple';
}

export function usualPoints(kind: QuestionKind): string {
  return kind === 'scale' ? '0' : '1';
}

export function questionDraft(question: NewQuestion): QuestionDraft {
  const { id = newItemId(), kind, prompt, points, options = [], accepted = [], tolerance } = question;
  return {
    id,
    kind,
    prompt,
    points: String(points ?? usualPoints(kind)),
    options:
      isChoice(kind) && options.length > 0
        ? options.map((text) => ({ text, right: accepted.includes(text) }))
        : [blankOption, blankOption],
    accepted: isChoice(kind) ? '' : accepted.join('\n'),
    tolerance: tolerance ? String(tolerance) : '',
    steps: (kind === 'scale' && options.length > 0 ? options : USUAL_SCALE).join('\n'),
  };
}

export function questionRequest(question: QuestionDraft): NewQuestion {
  const { id, kind, prompt, points, tolerance } = question;
  const options = optionsOf(question);
  return {
    id,
    kind,
    prompt: prompt.trim(),
    points: numberIn(points),
    ...(options.length > 0 && { options }),
    ...(takesKey(kind) && { accepted: acceptedOf(question) }),
    ...(kind === 'number' && numberIn(tolerance) > 0 && { tolerance: numberIn(tolerance) }),
  };
}

/** What students choose from. */
export function optionsOf({ kind, options, steps }: QuestionDraft): string[] {
  if (kind === 'scale') return linesIn(steps);
  return isChoice(kind) ? textsOf(options) : [];
}

export function acceptedOf({ kind, options, accepted }: QuestionDraft): string[] {
  if (isChoice(kind)) return textsOf(options.filter(({ right }) => right));
  return takesKey(kind) ? [...new Set(linesIn(accepted))] : [];
}

export function totalPoints(questions: QuestionDraft[]): number {
  return questions.reduce((sum, { points }) => sum + (numberIn(points) || 0), 0);
}

/** "1 point", "2.5 points". */
export function describePoints(points: number): string {
  return `${formatScore(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;
}

/** All of a question as plain text, for comparing two versions. */
export function showQuestion(question: QuestionDraft): string {
  const { prompt, points, accepted = [], options = [], tolerance } = questionRequest(question);
  return [
    `${prompt} (${describePoints(points || 0)})`,
    options.length > 0 && `Options: ${options.join('; ')}`,
    accepted.length > 0 && `Right: ${accepted.join('; ')}${tolerance ? ` (±${tolerance})` : ''}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function textsOf(options: OptionDraft[]) {
  return options.map(({ text }) => text.trim()).filter(Boolean);
}
