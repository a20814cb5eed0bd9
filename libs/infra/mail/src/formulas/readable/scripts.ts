import { escapeHtml } from '../../escape-html';
import { atom, isWhole, join, named, visible, type Piece, type Writing } from './pieces';

interface Position {
  sign: string;
  /** The characters that all common fonts have in this position, and their forms there. */
  plain: string;
  small: string;
  tag: string;
  /** Stand for the tags until the text has been escaped. No formula holds a control character. */
  marks: [string, string];
}

const ABOVE: Position = {
  sign: '^',
  plain: '0123456789+−n',
  small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ',
  tag: 'sup',
  marks: ['\x01', '\x02'],
};
const BELOW: Position = {
  sign: '_',
  plain: '0123456789+−',
  small: '₀₁₂₃₄₅₆₇₈₉₊₋',
  tag: 'sub',
  marks: ['\x03', '\x04'],
};

export interface Scripts {
  below?: Piece[];
  above?: Piece[];
}

/** As on a page, the scripts go to the last piece of the base. */
export function withScripts(base: Piece[], scripts: Scripts, writing: Writing): Piece[] {
  const written = scriptsPiece(scripts, writing);
  const last = visible(base).at(-1);
  if (written.text === '') return base;
  if (!last) return [written];
  const isOperand = ['fraction', 'root', 'scripted'].includes(last.kind);
  const text = (isOperand ? `(${last.text})` : last.text.trimEnd()) + written.text;
  const kind = isOperand || last.kind === 'atom' ? 'scripted' : last.kind;
  return [
    ...base.slice(0, base.lastIndexOf(last)),
    { kind, text, openEnded: written.openEnded, isNamed: last.isNamed },
  ];
}

/** Scripts before their base, as in `¹⁴₆C`. */
export function leadingScripts({ below, above }: Scripts, writing: Writing): Piece[] {
  const parts = [scriptsPiece({ above }, writing), scriptsPiece({ below }, writing)].filter(
    ({ text }) => text,
  );
  const text = parts.map((part) => part.text).join('');
  return text ? [{ kind: 'scripted', text, raisedStart: true, openEnded: parts.at(-1)?.openEnded }] : [];
}

export function rootPiece(radicand: Piece[], index: Piece[]): Piece {
  const [only, ...others] = visible(radicand);
  const content = join(radicand, { compact: true });
  const degree = join(index, { compact: true });
  const raised = smallForm(degree, ABOVE);
  if (degree && !raised) return named('root', `${degree}, ${content}`);
  const isBare = only?.kind === 'atom' && others.length === 0 && isWhole(only);
  const sign = { '3': '∛', '4': '∜' }[degree] ?? `${raised ?? ''}√`;
  const text = sign + (isBare ? content : `(${content})`);
  return { kind: 'root', text, openEnded: !text.endsWith(')'), raisedStart: sign.length > 1 };
}

export function scriptsAsHtml(text: string): string {
  return [ABOVE, BELOW].reduce(
    (html, { marks, tag }) => html.replaceAll(marks[0], `<${tag}>`).replaceAll(marks[1], `</${tag}>`),
    escapeHtml(text),
  );
}

function scriptsPiece({ below = [], above = [] }: Scripts, writing: Writing): Piece {
  const low = script(below, BELOW, writing);
  // After an index such as "i=1", a small ⁿ would be read as the power of the 1.
  const high = script(above, ABOVE, writing, /^[₀-₋]*$/.test(low.text));
  return { kind: 'scripted', text: low.text + high.text, openEnded: (high.text ? high : low).openEnded };
}

function script(pieces: Piece[], position: Position, { html }: Writing, mayBeSmall = true): Piece {
  const text = join(pieces, { compact: true });
  if (text === '') return atom('');
  if (position === ABOVE && /^([′″‴]+|∘)$/.test(text)) return atom(text.replace('∘', '°'));
  const small = mayBeSmall && smallForm(text, position);
  if (small) return atom(small);
  if (html) return atom(position.marks.join(text));
  const isBare = /^.$/u.test(text);
  return { ...atom(position.sign + (isBare ? text : `(${text})`)), openEnded: isBare };
}

/** A whole number, a charge such as 2−, or n. Longer scripts are hard to read in these characters. */
function smallForm(text: string, { plain, small }: Position): string | undefined {
  if (!/^([+−]?\d+|\d*[+−]|n)$/.test(text) || [...text].some((sign) => !plain.includes(sign)))
    return undefined;
  return [...text].map((sign) => small.charAt(plain.indexOf(sign))).join('');
}
