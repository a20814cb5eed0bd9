import type { MathElement } from '../math-element';
import { isOperator, join, visible, WIDE_SPACE, type Piece, type Writing } from './pieces';

type Read = (element: MathElement) => Piece[];

const RULE = '———';

/** A matrix or cases on one line, such as `1, 2; 3, 4`. */
export function tableOnOneLine(table: MathElement, read: Read, writing: Writing): string {
  return rowsOf(table, read, writing, false).join('; ');
}

/** Each row of a table that stands alone, such as the steps of a calculation. */
export function rowsOf(table: MathElement, read: Read, writing: Writing, standsAlone: boolean): string[] {
  const isAligned = table.classes.includes('tml-jot') || table.children[0]?.classes[0] === 'tml-tageqn';
  return table.children.flatMap(({ children: cells }, at) => {
    const text = isAligned ? equation(cells, read, writing) : row(cells, read, writing, standsAlone);
    const isRuled = at < table.children.length - 1 && cells[0]?.style['border-bottom'];
    return isRuled ? [text, RULE] : [text];
  });
}

/** Its columns only line up the signs. Each pair of them is one equation. */
function equation(cells: MathElement[], read: Read, writing: Writing): string {
  const pieces = cells.flatMap((cell, at): Piece[] => {
    const continues = cell.classes.includes('tml-left') && cells[at - 1]?.classes.includes('tml-right');
    return continues ? read(cell) : [{ kind: 'space', text: WIDE_SPACE }, ...read(cell)];
  });
  return join(pieces, writing);
}

function row(cells: MathElement[], read: Read, writing: Writing, standsAlone: boolean): string {
  const contents = cells.map((cell) => read(cell));
  const texts = contents.map((pieces, at) => {
    const isLast = at === cells.length - 1;
    // Cases are often typed with a comma after the value, or at the end of the row.
    const end = visible(pieces).at(-1);
    const own =
      end?.kind === 'separator' && pieces.length > 1 ? pieces.slice(0, pieces.lastIndexOf(end)) : pieces;
    const text = join(own, writing);
    const hasSeparator = own.some(
      ({ kind, text }) => kind === 'separator' || (kind === 'words' && /[,;]/.test(text)),
    );
    const cell = hasSeparator && !(standsAlone && cells.length === 1) ? `(${text})` : text;
    if (isLast) return cell;
    if (cells[at]?.style['border-right']) return `${cell} | `;
    const continues = isOperator(end) || visible(contents[at + 1] ?? [])[0]?.kind === 'relation';
    return cell + (continues && (standsAlone || hasRelation(contents)) ? ' ' : ', ');
  });
  return texts.join('').trim();
}

function hasRelation(contents: Piece[][]): boolean {
  return contents.some((pieces) => visible(pieces)[0]?.kind === 'relation');
}
