import { LRUCache } from 'lru-cache';
import MarkdownIt, { type Token } from 'markdown-it';
import { keepLines, withHardIndents } from './markdown-blocks';
import { directBlocks } from './markdown-direction';
import { limitParsing, MOST_HTML, TooComplex, tooMuchHtml } from './markdown-limits';
import { keepSigns } from './markdown-marks';

/** HTML in the source stays text. Pictures would tell their host who reads the text, so they stay links. */
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

// "notes.md" and "1.to" are not addresses.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
markdown.linkify.add('www.', {
  validate(text, position, { re }) {
    // The end of an e-mail address or of a path.
    if (/[@/.\\-]/.test(text.charAt(position - 'www.'.length - 1))) return 0;
    const rest = re.get_relative_proto_validator();
    rest.lastIndex = position;
    return rest.exec(text)?.[0].length ?? 0;
  },
  normalize: (match) => void (match.url = `https://${match.url}`),
});

markdown.use(keepSigns).use(keepLines).use(limitParsing);

markdown.core.ruler.push('fit-the-page', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The text is shown under a title, which is the top-level heading.
    if (token.type.startsWith('heading_')) token.tag = `h${Math.min(Number(token.tag[1]) + 1, 6)}`;
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    // Exercises 3, 7 and 12 must keep their numbers. A list that repeats "1." is counted as usual.
    if (token.type === 'list_item_open' && Number(token.info) > 1) token.attrSet('value', token.info);
    // Pages allow no style attribute.
    const align = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
    if (align) token.attrs = [['align', align]];
  }
});

markdown.use(directBlocks);

// A wide table scrolls inside this, also by keyboard.
markdown.renderer.rules.table_open = (tokens, index, _options, _env, renderer) =>
  `<div class="scrolls" tabindex="0"${renderer.renderAttrs(tokens[index] as Token)}><table>\n`;
markdown.renderer.rules.table_close = () => '</table></div>\n';

interface Rendered {
  html: string;
  /** Why it is shown as plain text. */
  fault?: string;
}

/** The same text is rendered for each of a message's recipients. */
const rendered = new LRUCache<string, Rendered>({ max: 50, ttl: 60_000, ttlAutopurge: true });

/** Safe to put in a page or a mail as it is. A text that is too costly to render comes out as it was typed. */
export function renderMarkdown(text: string): string {
  return renderOnce(text).html;
}

/** Why a text cannot be shown as Markdown, in words that follow a plural such as "Instructions". */
export function markdownFault(text: string): string | undefined {
  return renderOnce(text).fault;
}

/** A list has many excerpts, so each is made from the start of its text, on a small budget. */
const EXCERPT = { length: 200, source: 600, mostTokens: 600 };

/** The start of what `renderMarkdown` shows, as one line of plain text. */
export function markdownExcerpt(text: string): string {
  const start = text.slice(0, EXCERPT.source);
  let shown = start;
  try {
    shown = markdown.parse(start, { mostTokens: EXCERPT.mostTokens }).map(plainText).join('');
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
  }
  return [...shown.replace(/\s+/g, ' ').trim()].slice(0, EXCERPT.length).join('');
}

function plainText(token: Token): string {
  const { type, children, content, info, block } = token;
  if (type === 'list_item_open') return info ? `${info}. ` : '• ';
  if (children) return children.map(plainText).join('');
  return block || type.endsWith('break') ? ` ${content} ` : content;
}

function renderOnce(text: string): Rendered {
  const result = rendered.get(text) ?? render(text);
  rendered.set(text, result);
  return result;
}

function render(text: string): Rendered {
  try {
    const html = markdown.render(text);
    if (html.length > MOST_HTML) throw tooMuchHtml();
    return { html };
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    const lines = markdown.utils.escapeHtml(withHardIndents(text)).replace(/\r\n?|\n/g, '<br>\n');
    return { html: `<p dir="auto">${lines}</p>\n`, fault: error.message };
  }
}
