import type { MarkdownIt, Token } from 'markdown-it';

type Direction = 'ltr' | 'rtl';

const STRONG = /[\p{L}\u200E\u200F]/u;
/** The right-to-left mark, and the ranges that Unicode keeps for such scripts. */
const FROM_THE_RIGHT =
  /[\u200F\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFF\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/**
 * Gives each block the direction of its first letter, where that differs from the block around it. `dir="auto"`
 * would not do: it passes over children that have their own, so a list would never follow its items.
 */
export function directBlocks(markdown: MarkdownIt): void {
  markdown.core.ruler.push('direct-blocks', ({ tokens }) => {
    const own = directionsIn(tokens);
    const around: Direction[] = [];
    for (const token of tokens) {
      if (token.nesting < 0) around.pop();
      if (token.nesting <= 0) continue;
      const outer = around.at(-1) ?? 'ltr';
      // A table's rows must all have its columns in the same order.
      const direction = /^(tr|thead|tbody)$/.test(token.tag) ? outer : (own.get(token) ?? outer);
      if (direction !== outer) token.attrSet('dir', direction);
      around.push(direction);
    }
  });
}

/** The direction of each opening token that contains a letter. */
function directionsIn(tokens: Token[]): Map<Token, Direction> {
  const directions = new Map<Token, Direction>();
  let undecided: Token[] = [];
  for (const token of tokens) {
    if (token.nesting > 0) undecided.push(token);
    if (token.nesting < 0) undecided.pop();
    const [letter] = (token.type === 'inline' && STRONG.exec(wordsOf(token))) || [];
    if (!letter) continue;
    for (const block of undecided) directions.set(block, FROM_THE_RIGHT.test(letter) ? 'rtl' : 'ltr');
    undecided = [];
  }
  return directions;
}

/** The letters of a formula or of a file's name say nothing about the language around them. */
function wordsOf({ content, children }: Token): string {
  const hasEmbeds = children?.some(({ type }) => type === 'formula' || type === 'media');
  return children && hasEmbeds ? children.map((child) => child.content).join('') : content;
}
