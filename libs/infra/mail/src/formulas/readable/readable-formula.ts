import type { Formula } from '../formula-reader';
import { join, type Piece, type Writing } from './pieces';
import { readElement, unwrapped } from './read-element';
import { scriptsAsHtml } from './scripts';
import { rowsOf } from './tables';

/** For where there is no MathML. Only a displayed formula takes several lines, and not if `oneLine` is set. */
export function formulaAsText(formula: Formula, oneLine = false): string {
  return linesOf(formula, false).join(formula.display && !oneLine ? '\n' : '; ');
}

/** For mail, as Gmail and Outlook show neither MathML nor SVG. */
export function formulaAsHtml(formula: Formula): string {
  const html = linesOf(formula, true)
    .map(scriptsAsHtml)
    .join(formula.display ? '<br>' : '; ');
  // Among Arabic or Hebrew, its signs would otherwise change places.
  return `<span dir="ltr">${html}</span>`;
}

function linesOf({ root }: Formula, html: boolean): string[] {
  const writing: Writing = { html, compact: false };
  const read = (element: Formula['root']): Piece[] => readElement(element, writing);
  const whole = unwrapped(root);
  return whole.tag === 'mtable'
    ? rowsOf(whole, read, writing, true).filter(Boolean)
    : [join(read(root), writing)];
}
