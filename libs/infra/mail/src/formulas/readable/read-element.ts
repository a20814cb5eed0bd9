import { isToken, type MathElement } from '../math-element';
import { accented, enclosed } from './decorations';
import {
  asOperand,
  atom,
  isOperator,
  isWhole,
  join,
  named,
  visible,
  type Piece,
  type Writing,
} from './pieces';
import { leadingScripts, rootPiece, withScripts, type Scripts } from './scripts';
import { tableOnOneLine } from './tables';
import { spacePieces, tokenPieces } from './tokens';

const FUNCTION_APPLICATION = '\u2061';
/** Inside a script, another one is written with ^ or _, since two levels of small type cannot be told apart. */
const IN_SCRIPT: Writing = { html: false, compact: true };

export function readElement(element: MathElement | undefined, writing: Writing): Piece[] {
  if (!element) return [];
  const { tag, children, attributes, style, classes } = element;
  const [first, second, third] = children;
  const inner = { ...writing, compact: true };
  const script = (child?: MathElement): Piece[] => readElement(child, IN_SCRIPT);
  if (style.border || classes.includes('tml-fbox')) return [enclosed(contentOf(element, inner), 'box')];
  switch (tag) {
    case 'mphantom':
      return [];
    case 'mspace':
      return spacePieces(element);
    case 'mfrac':
      return [fraction(element, inner)];
    case 'msqrt':
      return [rootPiece(readRow(children, inner), [])];
    case 'mroot':
      return [rootPiece(readElement(first, inner), script(second))];
    case 'menclose':
      return [enclosed(readRow(children, inner), attributes.notation ?? 'box')];
    case 'mtable':
      return [atom(`[${tableOnOneLine(element, (cell) => readElement(cell, writing), writing)}]`)];
    case 'msub':
      return scripted(element, { below: script(second) }, writing);
    case 'msup':
      return scripted(element, { above: script(second) }, writing);
    case 'msubsup':
      return scripted(element, { below: script(second), above: script(third) }, writing);
    case 'munder':
      return stacked(readElement(first, writing), { below: script(second) }, writing);
    case 'mover':
      return stacked(readElement(first, writing), { above: script(second) }, writing);
    case 'munderover':
      return stacked(readElement(first, writing), { below: script(second), above: script(third) }, writing);
    case 'mmultiscripts':
      return multiscripts(children, writing);
    default:
      return contentOf(element, writing);
  }
}

function contentOf(element: MathElement, writing: Writing): Piece[] {
  if (isToken(element)) return tokenPieces(element);
  return inFences(element.children, writing) ?? readRow(element.children, writing);
}

function readRow(children: MathElement[], writing: Writing): Piece[] {
  const pieces: Piece[] = [];
  for (const child of children) {
    const last = pieces.at(-1);
    if (child.text === FUNCTION_APPLICATION && last) pieces.splice(-1, 1, { ...last, kind: 'function' });
    else pieces.push(...readElement(child, writing));
  }
  return pieces;
}

/** Nothing unless the row is one pair of brackets with its content. */
function inFences(children: MathElement[], writing: Writing): Piece[] | undefined {
  const [open, close, content] = [children[0], children.at(-1), children.slice(1, -1)];
  const isFence = (child?: MathElement): boolean => child?.attributes.fence === 'true';
  if (!open?.text || !close || open === close || !isFence(open) || !isFence(close)) return undefined;
  if (open.attributes.form === 'postfix' || content.some(isFence)) return undefined;
  const only = content.length === 1 ? unwrapped(content[0] as MathElement) : undefined;
  const read = (part?: MathElement): Piece[] => readElement(part, writing);
  // Cases have no closing brace, so on one line nothing would show where they end.
  if (only?.tag === 'mtable')
    return [atom(open.text + tableOnOneLine(only, read, writing) + (close.text || '}'))];
  if (only && isStack(only) && open.text === '(')
    return [atom(`(${only.children.map((part) => asOperand(read(part))).join(' choose ')})`)];
  return close.text ? [atom(open.text + join(readRow(content, writing), writing) + close.text)] : undefined;
}

/** The element inside any rows that hold nothing else. */
export function unwrapped(element: MathElement): MathElement {
  const [only, ...others] = element.children;
  const isPlainRow = ['math', 'mrow', 'mstyle'].includes(element.tag) && !element.style.border;
  return isPlainRow && only && others.length === 0 ? unwrapped(only) : element;
}

function isStack({ tag, attributes }: MathElement): boolean {
  return tag === 'mfrac' && parseFloat(attributes.linethickness ?? '1') === 0;
}

function fraction(element: MathElement, writing: Writing): Piece {
  const [above = [], below = []] = element.children.map((part) => readElement(part, writing));
  if (isStack(element)) return atom(`[${join(above, writing)}; ${join(below, writing)}]`);
  // A product needs no brackets before the slash: 2x/3.
  const isProduct = above.length > 0 && above.every((piece) => piece.kind !== 'words' && isWhole(piece));
  const text = `${isProduct ? join(above, writing) : asOperand(above)}/${asOperand(below)}`;
  return { kind: 'fraction', text, isNumeric: /^(\d+|□)\/(\d+|□)$/.test(text) };
}

/** mhchem sets an isotope's numbers to overlap leftwards, on an invisible letter before the element. */
function scripted({ children: [base, ...parts] }: MathElement, scripts: Scripts, writing: Writing): Piece[] {
  const pieces = readElement(base, writing);
  const overlaps = (part: MathElement): boolean => part.children.some(({ style }) => style.position);
  return pieces.length === 0 && parts.some(overlaps)
    ? leadingScripts(scripts, writing)
    : withScripts(pieces, scripts, writing);
}

/** Over or under an operator, a script is a limit or a label. Elsewhere it must not be taken for a power. */
function stacked(base: Piece[], { below = [], above = [] }: Scripts, writing: Writing): Piece[] {
  const [low, high] = [join(below, IN_SCRIPT), join(above, IN_SCRIPT)];
  if (!low && !high) return base;
  const [only, ...others] = visible(base);
  const takesLimits =
    isOperator(only) ||
    only?.kind === 'function' ||
    /^(\p{Ll}{3}|(over|under)brace\()/u.test(only?.text ?? '');
  const accent = low && high ? undefined : accented(base, high || low, Boolean(high));
  if (accent) return [accent];
  if (takesLimits && others.length === 0) return withScripts(base, { below, above }, writing);
  const under = low ? [named('underset', `${low}, ${join(base, writing)}`)] : base;
  return high ? [named('overset', `${high}, ${join(under, writing)}`)] : under;
}

function multiscripts([base, ...scripts]: MathElement[], writing: Writing): Piece[] {
  const split = scripts.findIndex(({ tag }) => tag === 'mprescripts');
  const pair = ([below, above]: MathElement[]): Scripts => ({
    below: readElement(below, IN_SCRIPT),
    above: readElement(above, IN_SCRIPT),
  });
  const [after, before] = split < 0 ? [scripts, []] : [scripts.slice(0, split), scripts.slice(split + 1)];
  return [
    ...leadingScripts(pair(before), writing),
    ...withScripts(readElement(base, writing), pair(after), writing),
  ];
}
