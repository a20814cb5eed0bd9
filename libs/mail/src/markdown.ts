import { LRUCache } from 'lru-cache';
import MarkdownIt from 'markdown-it';
import { limitParsing, MOST_HTML, TooComplex, tooMuchHtml } from './markdown-limits';

/** HTML in the source stays text. Pictures would tell their host who reads the homework, so they stay links. */
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable('image');

// "notes.md" and "1.to" are not addresses.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);

/** In homework, 2*3*4 is a product, so a star inside a word is only a star. */
markdown.inline.State = class extends markdown.inline.State {
  override scanDelims(start: number): ReturnType<InstanceType<typeof markdown.inline.State>['scanDelims']> {
    return super.scanDelims(start, false);
  }
};

markdown.use(limitParsing);

markdown.core.ruler.push('fit-the-page', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The homework's title is the first heading.
    if (token.type.startsWith('heading_')) token.tag = `h${Math.min(Number(token.tag[1]) + 1, 6)}`;
    if (token.type === 'link_open') token.attrs?.push(['target', '_blank'], ['rel', 'noreferrer']);
    // Exercises 3, 7 and 12 must keep their numbers. A list that repeats "1." is counted as usual.
    if (token.type === 'list_item_open' && Number(token.info) > 1) token.attrSet('value', token.info);
    // Pages allow no style attribute.
    const align = /text-align:(\w+)/.exec(String(token.attrGet('style')))?.[1];
    if (align) token.attrs = [['align', align]];
  }
});

interface Rendered {
  html: string;
  /** Why it is shown as plain text. */
  fault?: string;
}

/** One sending renders the same instructions for each of its recipients. */
const rendered = new LRUCache<string, Rendered>({ max: 50, ttl: 60_000, ttlAutopurge: true });

/** Safe to put in a page or a mail as it is. A text that is too costly to render comes out as it was typed. */
export function renderMarkdown(text: string): string {
  return renderOnce(text).html;
}

/** Why a text cannot be shown as Markdown, in words that follow a plural such as "Instructions". */
export function markdownFault(text: string): string | undefined {
  return renderOnce(text).fault;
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
    const lines = markdown.utils.escapeHtml(text).replace(/\r\n?|\n/g, '<br>\n');
    return { html: `<p>${lines}</p>\n`, fault: error.message };
  }
}
