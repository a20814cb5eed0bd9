import { escapeHtml } from './escape-html';
import { FormulaReader } from './formulas/formula-reader';
import { formulaAsHtml } from './formulas/readable/readable-formula';
import type { RenderOptions } from './markdown';
import { isFormula, partsOf, withReadableFormulas, type Part } from './plain-text';
import { renderCache } from './render-cache';

const cached = renderCache<{ output: string }>();

/**
 * Plain text with its formulas and line breaks, as HTML that is safe to put in a paragraph. It holds no newline, so
 * it looks the same under `white-space: pre-wrap`.
 */
export function renderFeedback(
  text: string,
  { forMail = false, asTyped = false }: RenderOptions = {},
): string {
  if (asTyped || !/[$\\]/.test(text)) return withBreaks(text);
  return cached(`${forMail} ${text}`, () => {
    const parts = partsOf(text, new FormulaReader(text));
    return { output: parts.map((_, at) => partAsHtml(parts, at, forMail)).join('') };
  }).output;
}

/** Plain text with its formulas in readable form. For Markdown, use `formulasAsText`. */
export function feedbackAsText(text: string): string {
  if (!/[$\\]/.test(text)) return text;
  return cached(`text ${text}`, () => ({ output: withReadableFormulas(text, new FormulaReader(text)) }))
    .output;
}

function partAsHtml(parts: Part[], at: number, forMail: boolean): string {
  const part = parts[at];
  if (isFormula(part)) return forMail ? formulaAsHtml(part) : part.mathml;
  // On a page, a displayed formula has its own line anyway.
  const isBlock = (beside?: Part): boolean => !forMail && isFormula(beside) && beside.display;
  const text = typeof part === 'string' ? part : '';
  const rest = isBlock(parts[at - 1]) ? text.replace(/^ ?\r?\n/, '') : text;
  return withBreaks(isBlock(parts[at + 1]) ? rest.replace(/\r?\n$/, '') : rest);
}

function withBreaks(text: string): string {
  return escapeHtml(text).replace(/\r\n?|\n/g, '<br/>');
}
