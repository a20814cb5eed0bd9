/** A stretch of a formula in readable form. Its kind decides the brackets and spaces around it. */
export interface Piece {
  text: string;
  kind: Kind;
  /** Its end would run into an operand that follows, as that of `x^n` would into `y`. */
  openEnded?: boolean;
  /** Its start would be read as a power of what precedes it, as that of `¹⁴C` would. */
  raisedStart?: boolean;
  isNamed?: boolean;
  /** For a fraction of whole numbers, which can end a mixed number. */
  isNumeric?: boolean;
}

type Kind =
  /** A number, a letter, or anything in brackets. */
  | 'atom'
  | 'scripted'
  | 'fraction'
  | 'root'
  /** Such as `sin` and `∑`, which apply to what follows. */
  | 'function'
  | 'words'
  | 'sum'
  | 'product'
  | 'relation'
  | 'separator'
  | 'open'
  | 'close'
  /** Any other sign, such as `!`, `/` and `|`. */
  | 'sign'
  | 'space';

export interface Writing {
  /** Scripts may be raised and lowered by markup. */
  html: boolean;
  /** No spaces around operators, as inside a fraction. */
  compact: boolean;
}

const OPERANDS: Kind[] = ['atom', 'scripted', 'fraction', 'root', 'function', 'words'];
const OPERATORS: Kind[] = ['sum', 'product', 'relation'];
/** A fraction needs no brackets beside these, since they bind less tightly than its slash. */
const LOOSE: Kind[] = ['sum', 'relation', 'separator'];
/** Keeps two statements apart. Unlike a row of ordinary spaces, it survives in HTML. */
export const WIDE_SPACE = '\u2003';

export const atom = (text: string): Piece => ({ text, kind: 'atom' });

/** What has no sign in plain text is written as a function, such as `vec(AB)`. */
export const named = (name: string, content: string): Piece => ({
  ...atom(`${name}(${content})`),
  isNamed: true,
});

export const isOperator = (piece?: Piece): boolean => piece !== undefined && OPERATORS.includes(piece.kind);

export const visible = (pieces: Piece[]): Piece[] => pieces.filter(({ kind }) => kind !== 'space');

export function join(pieces: Piece[], { compact }: Pick<Writing, 'compact'>): string {
  const all = withBrackets(withMixedNumbers(pieces));
  let text = '';
  let last: Piece | undefined;
  all.forEach((piece, at) => {
    const isInfix =
      isOperator(piece) && (piece.kind === 'relation' || (endsOperand(last) && at < all.length - 1));
    const isSpaced =
      (isInfix && !compact) || (isOperator(piece) && (piece.openEnded || /\p{L}/u.test(piece.text)));
    if (isSpaced) text += ` ${piece.text} `;
    else
      text +=
        (needsSpace(all[at - 1], piece) ? ' ' : '') + piece.text + (piece.kind === 'separator' ? ' ' : '');
    if (piece.kind !== 'space') last = piece;
  });
  return text.replace(/[ \u2003]{2,}/g, (spaces) => (spaces.includes(WIDE_SPACE) ? WIDE_SPACE : ' ')).trim();
}

/** In brackets, unless it is a single thing that nothing can split. */
export function asOperand(pieces: Piece[]): string {
  const [only, ...others] = visible(pieces);
  const text = join(pieces, { compact: true });
  return only && others.length === 0 && isWhole(only) ? text : `(${text})`;
}

export function isWhole({ kind, text, openEnded, raisedStart }: Piece): boolean {
  if (kind === 'words') return /^\s*(\p{L}+|\d+)\s*$/u.test(text);
  return (kind === 'atom' || kind === 'scripted') && !openEnded && !raisedStart;
}

function withMixedNumbers(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const at = result.length - (result.at(-1)?.text === ' ' ? 2 : 1);
    const whole = result[at];
    if (piece.isNumeric && whole?.kind === 'atom' && /^\d+$/.test(whole.text))
      result.splice(at, 2, { kind: 'fraction', text: `${whole.text} ${piece.text}` });
    else result.push(piece);
  }
  return result;
}

function withBrackets(pieces: Piece[]): Piece[] {
  return pieces.map((piece, at) => {
    if (piece.kind !== 'fraction' && piece.kind !== 'root') return piece;
    const [before, after] = [neighbor(pieces, at, -1), neighbor(pieces, at, 1)];
    const bindsBefore =
      before && !LOOSE.includes(before.kind) && before.kind !== 'open' && !isSetOff(before, /\s$/);
    const bindsAfter =
      after && !LOOSE.includes(after.kind) && after.kind !== 'close' && !isSetOff(after, /^\s/);
    const isUnclear =
      piece.kind === 'fraction'
        ? bindsBefore || bindsAfter
        : (piece.openEnded && bindsAfter && after.kind !== 'product') ||
          (piece.raisedStart && endsOperand(before));
    return isUnclear ? atom(`(${piece.text})`) : { ...piece, openEnded: false };
  });
}

/** The next piece in that direction, unless a wide space comes first. */
function neighbor(pieces: Piece[], from: number, step: 1 | -1): Piece | undefined {
  let at = from + step;
  while (pieces[at]?.text === ' ') at += step;
  return pieces[at]?.kind === 'space' ? undefined : pieces[at];
}

function isSetOff({ kind, text }: Piece, space: RegExp): boolean {
  return kind === 'words' && space.test(text);
}

function endsOperand(piece?: Piece): boolean {
  return (
    piece !== undefined && piece.kind !== 'function' && [...OPERANDS, 'close', 'sign'].includes(piece.kind)
  );
}

function needsSpace(before: Piece | undefined, piece: Piece): boolean {
  if (!before || piece.kind === 'close' || piece.kind === 'separator') return false;
  if (before.openEnded) return !isOperator(piece);
  if (before.kind === 'function') return !piece.text.startsWith('(');
  return endsOperand(before) && (piece.kind === 'function' || Boolean(piece.raisedStart ?? piece.isNamed));
}
