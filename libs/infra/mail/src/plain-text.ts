import type { Formula, FormulaReader } from './formulas/formula-reader';
import { formulaAsText } from './formulas/readable/readable-formula';
import { mediaAt, type MediaMention } from './media/find-media';

export type Part = string | Formula | MediaMention;

/** Where a formula or a mention may start, and what neither can start in: a code span, an address or an escape. */
const LANDMARK =
  /(?<!`)(`{1,3})(?!`)(?:[^`\n]|\n(?!\s*\n)|(?!\1(?!`))`+(?!`)){1,2000}?\1(?!`)|https?:\/\/[^\s<>)]+|\\[^]|\$\$?|!\[/g;

/** A text in which nothing but formulas, and mentions if `withMedia` is set, has any meaning. */
export function partsOf(text: string, formulas: FormulaReader, withMedia = false): Part[] {
  const parts: Part[] = [];
  const landmarks = new RegExp(LANDMARK);
  let from = 0;
  const take = (start: number, part: Part, end: number): void => {
    parts.push(text.slice(from, start), part);
    from = landmarks.lastIndex = end;
  };
  for (let mark = landmarks.exec(text); mark; mark = landmarks.exec(text)) {
    const { 0: sign, index } = mark;
    const mention = withMedia && sign === '![' ? mediaAt(text, index) : undefined;
    const found = /^(\$|\\[([])/.test(sign) ? formulas.find(text, index) : undefined;
    if (sign === '\\$') take(index, '$', index + 2);
    else if (mention) take(index, mention, index + mention.source.length);
    else if (found) {
      // In a Markdown quote, each further line of the formula starts with the quote's mark.
      const isQuoted = found.display && /(^|\n) *>[ >]*$/.test(text.slice(Math.max(index - 20, 0), index));
      const tex = isQuoted ? found.tex.replace(/\n[ >]*>/g, '\n') : found.tex;
      take(index, formulas.read({ ...found, tex }) ?? text.slice(index, found.end), found.end);
    }
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}

export function isFormula(part?: Part): part is Formula {
  return typeof part === 'object' && 'root' in part;
}

/** The text with each formula in readable form. Mentions are replaced only if there is a way to `describe` them. */
export function withReadableFormulas(
  text: string,
  formulas: FormulaReader,
  describe?: (mention: MediaMention) => string,
): string {
  const write = (part: Part): string => {
    if (typeof part === 'string') return part;
    return isFormula(part) ? formulaAsText(part) : (describe?.(part) ?? part.source);
  };
  return partsOf(text, formulas, describe !== undefined)
    .map(write)
    .join('');
}
