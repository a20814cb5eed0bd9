import { escapeHtml } from './escape-html';
import { FormulaReader } from './formulas/formula-reader';
import { withHardIndents } from './markdown-blocks';
import { MEDIA_MARK, type Embeds } from './markdown-embeds';
import { MOST_HTML, TooComplex, tooMuchHtml } from './markdown-limits';
import { markdown } from './markdown-parser';
import { mediaAsHtml, type Media } from './media/media';
import { renderCache } from './render-cache';

export interface RenderOptions {
  /** The files that `![description](file name)` can name. Without them, only the description is shown. */
  media?: Media[];
  /** Writes formulas in characters, since mail clients show no MathML. */
  forMail?: boolean;
  /** Leaves formulas and mentions of files as they were typed. */
  asTyped?: boolean;
}

interface Rendered {
  /** With `MEDIA_MARK` for each of `mentions`. */
  output: string;
  mentions: Embeds['mentions'];
  /** Why it, or one of its formulas, is shown as it was typed. */
  fault?: string;
}

const cached = renderCache<Rendered>();

/** Safe to put in a page or a mail as it is. A text that is too costly to render comes out as it was typed. */
export function renderMarkdown(text: string, options: RenderOptions = {}): string {
  return withMedia(renderOnce(text, 'blocks', options), options);
}

/** Like `renderMarkdown`, for one line without a paragraph around it, such as an option of a question. */
export function renderInline(text: string, options: RenderOptions = {}): string {
  return withMedia(renderOnce(text, 'line', options), options);
}

/** Why a text cannot be shown as Markdown, in words that follow a plural such as "Instructions". */
export function markdownFault(text: string): string | undefined {
  return renderOnce(text, 'blocks', {}).fault;
}

function withMedia({ output, mentions }: Rendered, { media, forMail = false }: RenderOptions): string {
  let next = 0;
  return output.replaceAll(MEDIA_MARK, () => {
    const mention = mentions[next++];
    return mention ? mediaAsHtml(mention, media, forMail, mention.inLink) : '';
  });
}

function renderOnce(text: string, form: 'blocks' | 'line', options: RenderOptions): Rendered {
  const { forMail = false, asTyped = false } = options;
  return cached(`${form} ${forMail} ${asTyped} ${text}`, () => {
    const embeds: Embeds | undefined = asTyped
      ? undefined
      : { formulas: new FormulaReader(text), forMail, mentions: [] };
    try {
      const output =
        form === 'line' ? markdown.renderInline(text, { embeds }) : markdown.render(text, { embeds });
      if (output.length > MOST_HTML) throw tooMuchHtml();
      return { output, mentions: embeds?.mentions ?? [], fault: embeds?.formulas.fault };
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
      const lines = escapeHtml(withHardIndents(text)).replace(/\r\n?|\n/g, '<br>\n');
      return {
        output: form === 'line' ? lines : `<p dir="auto">${lines}</p>\n`,
        mentions: [],
        fault: error.message,
      };
    }
  });
}
