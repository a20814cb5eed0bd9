import type { MarkdownIt, StateBlock, StateInline, Token } from 'markdown-it';
import type { Formula, FormulaReader } from './formulas/formula-reader';
import { formulaAsHtml } from './formulas/readable/readable-formula';
import { TooComplex } from './markdown-limits';
import { mediaAt, type MediaMention } from './media/find-media';
import { withReadableFormulas } from './plain-text';

/** The parser's environment. Without it, formulas and media stay as they were typed. */
export interface Embeds {
  formulas: FormulaReader;
  forMail: boolean;
  /** Filled while parsing, in the order of the text. */
  mentions: (MediaMention & { inLink: boolean })[];
}

/** Stands in the HTML for each mention, as its address differs between readers. The parser lets none through. */
export const MEDIA_MARK = '\0';

const MOST_MENTIONS = 100;
const MOST_FORMULA_LINES = 100;

/** Adds the tokens `formula` and `media`. */
export function readEmbeds(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('backslash', 'formula', formula);
  markdown.inline.ruler.before('link', 'media', media);
  markdown.block.ruler.before('table', 'formula-lines', formulaLines, { alt: ['paragraph'] });
  markdown.renderer.rules.media = () => MEDIA_MARK;
  markdown.renderer.rules.formula = (tokens, index, _options, env) => {
    const shown = formulaOf(tokens[index] as Token);
    if (!embedsIn(env)?.forMail) return shown.mathml;
    const lineBreak = (beside?: Token): string => (shown.display && beside ? '<br>' : '');
    const before = isDisplayed(tokens[index - 1]) ? '' : lineBreak(tokens[index - 1]);
    return before + formulaAsHtml(shown) + lineBreak(tokens[index + 1]);
  };
  // A displayed formula has its own line anyway.
  markdown.core.ruler.push('breaks-around-formulas', ({ tokens }) => {
    for (const block of tokens)
      block.children &&= block.children.filter(
        ({ type }, at, all) =>
          type !== 'softbreak' || !(isDisplayed(all[at - 1]) || isDisplayed(all[at + 1])),
      );
  });
}

export function formulaOf({ meta }: Token): Formula {
  return (meta as { formula: Formula }).formula;
}

function embedsIn(env: unknown): Embeds | undefined {
  return (env as { embeds?: Embeds }).embeds;
}

function formula(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  const formulas = embedsIn(state.env)?.formulas;
  if (!formulas || !'$\\'.includes(src.charAt(pos))) return false;
  if (src.startsWith('\\$', pos)) return keep(state, '$', pos + 2, silent);
  const found = formulas.find(src, pos);
  if (!found || found.end > posMax) return src.startsWith('$$', pos) && keep(state, '$$', pos + 2, silent);
  const read = silent ? undefined : formulas.read(found);
  if (!read) return (silent || src[pos] === '$') && keep(state, src.slice(pos, found.end), found.end, silent);
  state.push('formula', 'math', 0).meta = { formula: read };
  state.pos = found.end;
  return true;
}

function keep(state: StateInline, text: string, end: number, silent: boolean): true {
  const [first = '', ...lines] = silent ? [] : text.split('\n');
  state.pending += first;
  for (const line of lines) {
    state.push('softbreak', 'br', 0);
    state.pending += line;
  }
  state.pos = end;
  return true;
}

function media(state: StateInline, silent: boolean): boolean {
  const embeds = embedsIn(state.env);
  const found = embeds && state.src[state.pos] === '!' ? mediaAt(state.src, state.pos) : undefined;
  if (!embeds || !found || state.pos + found.source.length > state.posMax) return false;
  state.pos += found.source.length;
  if (silent) return true;
  const description = withReadableFormulas(found.description, embeds.formulas);
  const mention = { ...found, description, inLink: state.linkLevel > 0 };
  if (embeds.mentions.push(mention) > MOST_MENTIONS)
    throw new TooComplex(`have more than ${MOST_MENTIONS} pictures and recordings.`);
  state.push('media', '', 0).meta = { mention };
  return true;
}

/** The lines of a displayed formula are one paragraph, though they may look like a list, a table or a heading. */
function formulaLines(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const lineAt = (line: number): string =>
    state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
  const formulas = embedsIn(state.env)?.formulas;
  const isCode = (state.sCount[start] ?? 0) - state.blkIndent >= 4;
  if (!formulas || isCode || !/^(\$\$|\\\[)/.test(lineAt(start))) return false;
  const lines = [lineAt(start)];
  const hasDelimiter = (text: string): boolean => /\$\$|(?<!\\)\\[[\]]/.test(text);
  if (hasDelimiter(lineAt(start).slice(2))) return false;
  for (
    let line = start + 1;
    line < end && lines.length < MOST_FORMULA_LINES && !state.isEmpty(line);
    line++
  ) {
    lines.push(lineAt(line));
    if (hasDelimiter(lineAt(line))) break;
  }
  const content = lines.join('\n').trimEnd();
  const found = formulas.find(content, 0);
  // Otherwise this line may close a formula that began above it.
  if (!found || (silent && isInsideFormula(state, start))) return false;
  if (silent) return true;
  state.line = start + lines.length;
  state.push('paragraph_open', 'p', 1);
  Object.assign(state.push('inline', '', 0), { content, children: [] });
  state.push('paragraph_close', 'p', -1);
  return true;
}

/** Whether the paragraph that this line would interrupt has an unclosed `$$`. */
function isInsideFormula(state: StateBlock, line: number): boolean {
  const from = Math.max(state.line, line - MOST_FORMULA_LINES);
  return state.src.slice(state.bMarks[from], state.bMarks[line]).split('$$').length % 2 === 0;
}

function isDisplayed(token?: Token): boolean {
  return token?.type === 'formula' && formulaOf(token).display;
}
