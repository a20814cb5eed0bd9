import type { Token } from 'markdown-it';
import { FormulaReader } from './formulas/formula-reader';
import { formulaAsText } from './formulas/readable/readable-formula';
import type { RenderOptions } from './markdown';
import { formulaOf, type Embeds } from './markdown-embeds';
import { TooComplex } from './markdown-limits';
import { markdown } from './markdown-parser';
import type { MediaMention } from './media/find-media';
import { mediaAsText } from './media/media';
import { withReadableFormulas } from './plain-text';
import { renderCache } from './render-cache';

/** A list has many excerpts, so each is made from the start of its text, on a small budget. */
const EXCERPT = { length: 200, source: 600, mostTokens: 600, mostSteps: 1_500 };

const cached = renderCache<{ output: string }>();

/** Markdown as it was typed, but with readable formulas and with its files named: for the text part of a mail. */
export function formulasAsText(text: string, { media }: Pick<RenderOptions, 'media'> = {}): string {
  if (!/[$\\]|!\[/.test(text)) return text;
  const files = JSON.stringify(media?.map(({ name, mediaType, removed }) => [name, mediaType, removed]));
  return cached(`${files} ${text}`, () => {
    const formulas = new FormulaReader(text);
    const readable = (prose: string): string =>
      withReadableFormulas(prose, formulas, (mention) => mediaAsText(mention, media));
    const lines = text.split(/(?<=\n|\r(?!\n))/);
    let [output, from] = ['', 0];
    for (const [start, end] of codeBlocksIn(text)) {
      output += readable(lines.slice(from, start).join('')) + lines.slice(start, end).join('');
      from = end;
    }
    return { output: output + readable(lines.slice(from).join('')) };
  }).output;
}

/** The start of what `renderMarkdown` shows, as one line of plain text. */
export function markdownExcerpt(text: string): string {
  const start = text.slice(0, EXCERPT.source);
  const formulas = new FormulaReader(start, EXCERPT.mostSteps);
  const embeds: Embeds = { formulas, forMail: true, mentions: [] };
  const shown = tokensOf(start, { embeds, mostTokens: EXCERPT.mostTokens })?.map(plainText).join('') ?? start;
  // A formula that the cut has left open would show as TeX.
  const whole = start === text ? shown : shown.replace(/(\$\$?|\\\(|\[)[^$[]*\\[a-z][^$]*$/i, '…');
  return [...whole.replace(/\s+/g, ' ').trim()].slice(0, EXCERPT.length).join('');
}

/** The first line of each, and the line after its last. */
function codeBlocksIn(text: string): [number, number][] {
  // With no steps to spend, this finds where formulas stand but parses none.
  const embeds: Embeds = { formulas: new FormulaReader(text, -1), forMail: true, mentions: [] };
  const blocks = (tokensOf(text, { embeds }) ?? []).filter(({ tag }) => tag === 'code');
  return blocks.flatMap(({ map }) => (map ? [map] : []));
}

function tokensOf(text: string, env: { embeds: Embeds; mostTokens?: number }): Token[] | undefined {
  try {
    return markdown.parse(text, env);
  } catch (error) {
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}

function plainText(token: Token): string {
  const { type, children, content, info, block, meta } = token;
  if (type === 'list_item_open') return info ? `${info}. ` : '• ';
  if (type === 'media') return mediaAsText((meta as { mention: MediaMention }).mention);
  if (type === 'formula') {
    const formula = formulaOf(token);
    return formula.display ? ` ${formulaAsText(formula, true)} ` : formulaAsText(formula);
  }
  if (children) return children.map(plainText).join('');
  return block || type.endsWith('break') ? ` ${content} ` : content;
}
