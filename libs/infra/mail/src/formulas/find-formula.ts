/** What stands between a pair of delimiters. Whether it is valid TeX is not yet known. */
export interface FoundFormula {
  tex: string;
  /** Set on a line of its own. */
  display: boolean;
  /** The offset after the closing delimiter. */
  end: number;
}

const COMMAND_OR_POWER = /\\[a-zA-Z]{2}|[\w)}]\^[\w{(\\-]|_\{/;
const OPERATION = /[\w)|'] ?[=<>+*/_−-] ?[\w(|−-]/;
const IN_PARENTHESES = /\\\(((?:[^\\`\n]|\\[^()\n])+)\\\)/y;
const IN_BRACKETS = /\\\[((?:[^\\`]|\\[^[\]])+)\\\]/y;
const IN_TWO_DOLLARS = /(?<!\$)\$\$(?!\$)((?:[^\\$`]|\\[^]|\$(?!\$))+)\$\$(?!\$)/y;
/** `\text{if $x$ is odd}` has dollars of its own. Each one that is passed over is looked at again later. */
const MOST_INNER_DOLLARS = 8;

/**
 * The formula that starts at `start`. Its delimiters also stand for money, variables and escaped brackets, so
 * whatever reads as one of those is no formula. `amongTex` is `usesParentheses` of the whole text.
 */
export function formulaAt(text: string, start: number, amongTex: boolean): FoundFormula | undefined {
  if (text.startsWith('$$', start)) return inTwoDollars(text, start);
  if (text.startsWith('$', start)) return inDollars(text, start);
  if (text.startsWith('\\[', start)) return inBrackets(text, start);
  const found = matchAt(IN_PARENTHESES, text, start, false);
  return found && (amongTex || isPlainlyTex(found.tex)) ? found : undefined;
}

/** `\(x\)` alone may be a regular expression. Beside `\(x^2\)` it is a formula too. */
export function usesParentheses(text: string): boolean {
  for (const { 0: opening, index } of text.matchAll(/\\[^]/g))
    if (/[([]/.test(opening) && formulaAt(text, index, false)) return true;
  return false;
}

function isPlainlyTex(tex: string): boolean {
  return COMMAND_OR_POWER.test(tex) || /^ .+ $/.test(tex) || (OPERATION.test(tex) && !/\[.-.\]/.test(tex));
}

/** In Markdown, `\[1\]` is a pair of brackets that is not to become a link. */
function inBrackets(text: string, start: number): FoundFormula | undefined {
  const found = matchAt(IN_BRACKETS, text, start, true);
  if (!found || COMMAND_OR_POWER.test(found.tex)) return found;
  const isPadded = /^\s/.test(found.tex) && /\s$/.test(found.tex);
  const isAlone = /^\s?$/.test(text.charAt(start - 1)) && /^[\r\n]?$/.test(text.charAt(found.end));
  return (isPadded && OPERATION.test(found.tex)) || (isAlone && /.[=<>]./.test(found.tex))
    ? found
    : undefined;
}

function inTwoDollars(text: string, start: number): FoundFormula | undefined {
  const found = matchAt(IN_TWO_DOLLARS, text, start, true);
  if (!found) return undefined;
  // "Save $$ and earn $$", and "$$5 or $$7".
  const isProse = /^[ ,.!?][\p{L} ,.!?'’]*$/u.test(found.tex) && /\p{L}{2}/u.test(found.tex);
  return isProse || (/^\d/.test(found.tex) && /\d/.test(text.charAt(found.end))) ? undefined : found;
}

function inDollars(text: string, start: number): FoundFormula | undefined {
  const close = closingDollar(text, start + 1);
  if (close === undefined) return undefined;
  const tex = text.slice(start + 1, close);
  const [before, after] = [text.slice(Math.max(start - 2, 0), start), text.slice(close + 1, close + 3)];
  return isMoneyOrCode(before, tex, after) ? undefined : { tex, display: false, end: close + 1 };
}

function closingDollar(text: string, from: number): number | undefined {
  let [depth, inner] = [0, 0];
  let first: number | undefined;
  for (let at = from; at < text.length && inner <= MOST_INNER_DOLLARS; at++) {
    const sign = text.charAt(at);
    if ('\r\n`'.includes(sign)) break;
    if (sign === '\\' && text[at + 1] !== '\n') at++;
    else if (sign === '{') depth++;
    else if (sign === '}') depth--;
    else if (sign === '$' && depth <= 0) return at;
    else if (sign === '$') [first, inner] = [first ?? at, inner + 1];
  }
  // Its braces do not match, so it will be shown as typed.
  return first;
}

function isMoneyOrCode(before: string, tex: string, after: string): boolean {
  // "US$5" and "5$", but not "H$_2$O" or "5$\times$3".
  if (/[a-z\d]$/i.test(before) && !/^[\\^_]/.test(tex)) return true;
  // "$5, or $7" and "5 $ or 7 $", but not "$ \frac12 $".
  if (/^\s|(?<!\\)\s$/.test(tex))
    return !(/^ .+ $/.test(tex) && COMMAND_OR_POWER.test(tex)) || /\d\s$/.test(before) || /^\d/.test(after);
  // "Price ($) and cost ($)", "$___ or $___", and signs that belong to Markdown or to an address.
  if (/^[),;:!?/"'’”]|^__|\($|\*\*|:\/\//.test(tex)) return true;
  // "$5-$7" and "$A$1".
  if (/^\.?\d/.test(after)) return !/^[\\^_]/.test(tex);
  if (/[\\^]/.test(tex)) return false;
  // "$HOME/$USER" and "$a+$b".
  if (/^[a-z_{]/i.test(after) && /[-+*/=:.,;&<>[]$/.test(tex) && !/^\d.*=$/.test(tex)) return true;
  return /^\.?\d/.test(tex) && isAmountInProse(tex);
}

/** "$5 or 7$", "$5 in US$" and "$5-$", but not "$5 cm$" or "$2 + xy$". */
function isAmountInProse(tex: string): boolean {
  if (/^[\d.,]+ \p{Ll}+$/u.test(tex)) return false;
  const hasWords = /^[\d.,]+\p{L}?[^\s\w]{0,2}\s[("*]?\p{L}{2}|\s\p{L}{2,}\s\p{L}{2}/u.test(tex);
  return hasWords || /[^\P{L}\p{sc=Latin}\p{sc=Greek}]|–|[-/,]$|[/(=]\s?(US|NZ|HK|AU|CA)$/u.test(tex);
}

function matchAt(pattern: RegExp, text: string, start: number, display: boolean): FoundFormula | undefined {
  pattern.lastIndex = start;
  const tex = pattern.exec(text)?.[1];
  // As in TeX, a formula ends with its paragraph.
  return tex?.trim() && !/\n[ \t\r]*\n/.test(tex) ? { tex, display, end: pattern.lastIndex } : undefined;
}
