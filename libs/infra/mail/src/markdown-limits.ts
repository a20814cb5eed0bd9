import { formatCount } from '@chalkpost/contract';
import type { MarkdownIt, Token } from 'markdown-it';

/** The longest instructions stay under these, even as one full table or a list of single words. */
const MOST_TOKENS = 60_000;
const MOST_QUOTED_LINES = 200_000;
export const MOST_HTML = 500_000;

/** Its message says what to change, and follows the name of the field. */
export class TooComplex extends Error {}

export const tooMuchHtml = (): TooComplex =>
  new TooComplex(
    `would come to more than ${formatCount(MOST_HTML)} characters when shown. A link’s address counts each time that it is used.`,
  );

/**
 * A short text can be costly: each short row of a table is filled up to the header's width, a reference's address
 * is repeated at each use, and a quote looks through all the lines below it. This makes the parser throw
 * `TooComplex` as soon as it passes a limit. The limits count work and not time, so all processes agree on a text.
 * A caller can lower the limit on tokens with `mostTokens` in the parser's environment.
 */
export function limitParsing(markdown: MarkdownIt): void {
  // Parsing is synchronous, so one count serves all texts.
  let tokens = 0;
  let quotedLines = 0;
  let mostTokens = MOST_TOKENS;
  markdown.core.ruler.before('normalize', 'start-counting', ({ env }) => {
    tokens = quotedLines = 0;
    mostTokens = (env as { mostTokens?: number }).mostTokens ?? MOST_TOKENS;
  });

  const count = (): void => {
    if (++tokens > mostTokens)
      throw new TooComplex(
        'have too many table cells, list items, lines or links to be shown. A table’s empty cells count too.',
      );
  };
  const tooDeep = (): TooComplex => new TooComplex('have too many quotes or lists inside one another.');

  markdown.block.State = class extends markdown.block.State {
    override push(...given: [string, string, Token['nesting']]): Token {
      count();
      const token = super.push(...given);
      // The parser would leave out whatever lies deeper.
      if (this.level >= markdown.options.maxNesting) throw tooDeep();
      return token;
    }
  };
  markdown.inline.State = class extends markdown.inline.State {
    override push(...given: [string, string, Token['nesting']]): Token {
      count();
      return super.push(...given);
    }
  };

  const tokenize = markdown.block.tokenize.bind(markdown.block);
  markdown.block.tokenize = (state, start, end) => {
    if (state.parentType === 'blockquote' && (quotedLines += end - start) > MOST_QUOTED_LINES)
      throw new TooComplex('have too many quotes to be shown. Put an empty line after each quote.');
    tokenize(state, start, end);
  };

  markdown.core.ruler.push('measure-links', (state) => {
    const attributes = state.tokens
      .flatMap(({ children }) => children ?? [])
      .flatMap(({ attrs }) => attrs ?? []);
    if (attributes.reduce((sum, [, value]) => sum + String(value).length, 0) > MOST_HTML) throw tooMuchHtml();
  });
}
