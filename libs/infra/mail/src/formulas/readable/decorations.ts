import { atom, join, named, visible, type Piece } from './pieces';

/** By the sign over or under the base. The combining character is given only where common fonts place it well. */
const ACCENTS: Record<string, [name: string, combining?: string]> = {
  '‾': ['bar', '\u0305'],
  ˉ: ['bar', '\u0305'],
  ˆ: ['hat', '\u0302'],
  '^': ['hat', '\u0302'],
  '˙': ['dot', '\u0307'],
  '¨': ['ddot', '\u0308'],
  '~': ['tilde', '\u0303'],
  '˜': ['tilde', '\u0303'],
  ˇ: ['check', '\u030C'],
  '˘': ['breve', '\u0306'],
  '´': ['acute', '\u0301'],
  ˊ: ['acute', '\u0301'],
  '`': ['grave', '\u0300'],
  ˋ: ['grave', '\u0300'],
  '˚': ['ring', '\u030A'],
  '→': ['vec'],
  '↔': ['line'],
  '⌢': ['arc'],
  '⏜': ['arc'],
  '⏞': ['overbrace'],
  '⏟': ['underbrace'],
};

/** By the `notation` of a `menclose`. */
const ENCLOSURES: Record<string, string> = {
  top: 'overline',
  bottom: 'underline',
  box: 'boxed',
  circle: 'circled',
  updiagonalstrike: 'cancel',
  downdiagonalstrike: 'cancel',
  horizontalstrike: 'cancel',
  'updiagonalstrike downdiagonalstrike': 'cancel',
};

/** Nothing if the sign is no accent. */
export function accented(base: Piece[], sign: string, isAbove: boolean): Piece | undefined {
  const [name, combining] = (Object.hasOwn(ACCENTS, sign) && ACCENTS[sign]) || [];
  if (!name || isAbove === (name === 'underbrace')) return undefined;
  const text = join(base, { compact: true });
  return combining && /^[\p{L}\p{N}]$/u.test(text) ? atom(text + combining) : named(name, text);
}

export function enclosed(content: Piece[], notation: string): Piece {
  const text = join(content, { compact: true });
  // An empty box or line is a blank to fill in.
  if (visible(content).length === 0) return atom(notation === 'bottom' ? '____' : '□');
  // A line over each of several letters would mean something else than one line over them all.
  if (notation === 'top' && /^(\d+|\p{L})$/u.test(text)) return atom(text.replace(/./gu, '$&\u0305'));
  return named(ENCLOSURES[notation] ?? notation, text);
}
