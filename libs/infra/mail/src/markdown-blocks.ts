import MarkdownIt, { type StateBlock } from 'markdown-it';

type Rule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean;

const NUMBER = String.raw`[£$€]?[\d_?□](?:[\d.,:_?□ ]{0,30}[\d_?□])?`;
const OPERAND = new RegExp(`^${NUMBER}$`);
const OPERATION = new RegExp(String.raw`^[-−+*×x÷/=]\s*${NUMBER}$`);
const UNDERLINE = /^[-_=]{2,}$/;
const MOST_OPERANDS = 10;
/** How many lines are searched for the next bullet, which bounds the cost of each item. */
const LONGEST_ITEM = 100;
const INTERRUPTS = ['paragraph', 'reference', 'blockquote'];

/** Keeps the lines of sums and code from being read as lists, headings, quotes or rules, and keeps their indentation. */
export function keepLines(markdown: InstanceType<typeof MarkdownIt>): void {
  const { ruler } = markdown.block;
  const allow = (name: string, when: Rule, alt: string[] = []): void => {
    const rule = builtIn(name);
    ruler.at(name, (...given) => when(...given) && rule(...given), { alt });
  };
  allow('list', mayStartList, INTERRUPTS);
  // Underscores are blanks to fill in.
  allow('hr', (state, line) => !isPartOfSum(state, line) && !startOf(state, line).startsWith('_'), [
    ...INTERRUPTS,
    'list',
  ]);
  allow('lheading', isUnderlinedTitle);
  // A comment in a program.
  allow('heading', (state, line) => !isUnder(state, line) || indentOf(state, line) < 2, INTERRUPTS);
  // Python's prompt, and "at least".
  allow('blockquote', (state, line) => !/^(>>> |>=)/.test(startOf(state, line)), [...INTERRUPTS, 'list']);
  ruler.at('code', indentedCode);
  ruler.before('code', 'column-sum', columnSum, { alt: ['paragraph'] });
  ruler.at('paragraph', indentedParagraph);
}

/** Outlook ignores `white-space`, so only spaces that do not break are kept everywhere. */
export function withHardIndents(text: string): string {
  return text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '    ').replaceAll(' ', '\u00A0'));
}

/**
 * The library does not export its rules. In a parser with only this rule and paragraphs enabled, it is the
 * first.
 */
function builtIn(name: string): Rule {
  return new MarkdownIt('zero').enable(name).block.ruler.getRules('')[0] as Rule;
}

/** "+ 128" is never a list item. "- 5 + 3" is one only among other items. Words under another item are one too. */
function mayStartList(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const start = startOf(state, line);
  if (start.startsWith('+')) return false;
  if (!isBullet(start)) return true;
  // The item above ends here, whether or not this line is the next.
  if (silent && indentOf(state, line) < 0) return true;
  if (state.blkIndent > 0 && hasWord(textOf(state, line))) return true;
  const opensItem = !silent && state.tokens.at(-1)?.type === 'list_item_open';
  return hasBulletNear(state, line, 1) || (!opensItem && hasBulletNear(state, line, -1));
}

/** Whether only empty and indented lines lie between this bullet and another. */
function hasBulletNear(state: StateBlock, line: number, step: 1 | -1): boolean {
  for (
    let at = line + step;
    at >= 0 && at < state.lineMax && Math.abs(at - line) <= LONGEST_ITEM;
    at += step
  ) {
    if (isBullet(startOf(state, at))) return true;
    if (!state.isEmpty(at) && indentOf(state, at) <= indentOf(state, line)) return false;
  }
  return false;
}

function isUnderlinedTitle(state: StateBlock, line: number, end: number): boolean {
  return line + 1 < end && /^(-{3,}|={3,})$/.test(textOf(state, line + 1)) && !isPartOfSum(state, line + 1);
}

/** Whether a line of dashes is under something without words, or over an indented denominator. */
function isPartOfSum(state: StateBlock, line: number): boolean {
  const isFraction = !state.isEmpty(line + 1) && indentOf(state, line + 1) > 0;
  return isUnder(state, line) && (isFraction || !hasWord(textOf(state, line - 1)));
}

/** Numbers under one another, with a sign before the last, are set in a font that lines up their digits. */
function columnSum(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const is = (line: number, ...kinds: RegExp[]): boolean =>
    line < end && indentOf(state, line) >= 0 && kinds.some((kind) => kind.test(textOf(state, line)));
  let line = start;
  while (line - start < MOST_OPERANDS && is(line, OPERAND)) line++;
  if (line === start || !is(line, OPERATION)) return false;
  if (silent) return true;
  while (is(line, OPERAND, OPERATION, UNDERLINE)) line++;
  return pushCode(state, start, line);
}

/** Unlike CommonMark's rule, this keeps all the indentation, which may matter relative to the line above. */
function indentedCode(state: StateBlock, start: number, end: number): boolean {
  if (indentOf(state, start) < 4) return false;
  // After an empty line, code continues in the same form as it began.
  const [inline, close] = state.tokens.slice(-2);
  if (close?.type === 'paragraph_close' && /(^|\n)\u00A0/.test(inline?.content ?? '')) return false;
  let last = start;
  for (let line = start; line < end && (state.isEmpty(line) || indentOf(state, line) >= 4); line++)
    if (!state.isEmpty(line)) last = line;
  return pushCode(state, start, last + 1);
}

function pushCode(state: StateBlock, start: number, end: number): true {
  const token = state.push('code_block', 'code', 0);
  token.content = `${state.getLines(start, end, state.blkIndent, false)}\n`;
  token.map = [start, end];
  state.line = end;
  return true;
}

const paragraph = builtIn('paragraph');

function indentedParagraph(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  paragraph(state, start, end, silent);
  const inline = state.tokens.at(-2);
  if (inline)
    inline.content = withHardIndents(' '.repeat(Math.max(indentOf(state, start), 0)) + inline.content);
  return true;
}

function isBullet(start: string): boolean {
  return /^[-*](\s|$)/.test(start);
}

function hasWord(text: string): boolean {
  return /\p{L}{3}|[^\P{L}\p{sc=Latin}\p{sc=Greek}]/u.test(text);
}

function isUnder(state: StateBlock, line: number): boolean {
  return line > 0 && !state.isEmpty(line - 1);
}

function indentOf(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Without its indentation, and the marks of the quotes and items around it. */
function textOf(state: StateBlock, line: number, most = 200): string {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  return state.src.slice(start, Math.min(start + most, state.eMarks[line] ?? 0)).trimEnd();
}

function startOf(state: StateBlock, line: number): string {
  return textOf(state, line, 5);
}
