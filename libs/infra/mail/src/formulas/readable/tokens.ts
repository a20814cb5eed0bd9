import type { MathElement } from '../math-element';
import { WIDE_SPACE, type Piece } from './pieces';

const KINDS: [Piece['kind'], RegExp][] = [
  ['sum', /^[-+−±∓]$/],
  ['function', /^[∑∏∐∫-∳⋀-⋃⨀-⨜]$/],
  ['product', /^[×÷·⋅∗*∘∙∩∪∧∨∖⊕-⊙]$/],
  ['relation', /^[=<>:∈-∍∝∣-∦∴∵∶∼-⊋⊏-⊒⊢-⊯⟂←-⇿⟵-⟿⩽⩾]/],
  ['separator', /^[,;]$/],
  ['open', /^[\p{Ps}]$/u],
  ['close', /^[\p{Pe}]$/u],
];

/** A number, name, operator or text. Nothing for one that takes no room. */
export function tokenPieces({ tag, attributes, text: given }: MathElement): Piece[] {
  // Invisible operators, and selectors of a glyph's variant.
  const text = given.replace(/[\u2061-\u2064\u200B]|\uFE00|\uFE01|\uFE0E/g, '').replace(/\s+/g, ' ');
  // An empty operator is a line break that temml could not make.
  if (text === '')
    return tag === 'mo' && given === '' && !attributes.fence ? [{ kind: 'space', text: ' ' }] : [];
  if (text === ' ') return [{ kind: 'space', text }];
  if (tag === 'mtext') return [{ kind: 'words', text }];
  if (tag === 'mo' && /^\p{L}{2,}$/u.test(text)) return [{ kind: 'product', text }];
  if (/^[.,]?[\p{L}\p{N}∞∂∇□][\p{L}\p{N}\p{M}.,]*$/u.test(text)) return [{ kind: 'atom', text }];
  return [{ kind: KINDS.find(([, signs]) => signs.test(text))?.[0] ?? 'sign', text }];
}

export function spacePieces({ attributes }: MathElement): Piece[] {
  const { width = '0', mathbackground, linebreak } = attributes;
  if (linebreak === 'newline') return [];
  const ems = parseFloat(width) / (width.endsWith('em') ? 1 : 10);
  // A rule, which is usually a blank to fill in.
  if (mathbackground && ems > 0) return [{ kind: 'atom', text: '____' }];
  return ems >= 0.15 ? [{ kind: 'space', text: ems >= 1 ? WIDE_SPACE : ' ' }] : [];
}
