import { compile } from 'html-to-text';

/** Parsing takes time by the square of the depth, so the tags are counted first. */
const MOST_TAGS = 20_000;
const MOST_CHARACTERS = 2_000_000;
const MOST_DEPTH = 200;
const TOO_DEEP = '\u{10FFFD}';

const asLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const convert = compile({
  wordwrap: false,
  // An iPhone writes a document of its own for the text on each side of a photo.
  baseElements: { selectors: [] },
  limits: { maxDepth: MOST_DEPTH, ellipsis: TOO_DEEP },
  formatters: {
    raised(element, walk, builder) {
      builder.addInline('^');
      walk(element.children, builder);
    },
  },
  selectors: [
    ...['head', 'title', 'style', 'script', 'img'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
    // Outlook makes a paragraph of each line.
    { selector: 'p.MsoNormal', format: 'block', options: asLine },
    { selector: 'table', format: 'block' },
    ...['tr', 'td', 'th'].map((selector) => ({ selector, format: 'block', options: asLine })),
    // Or 2³ would be handed in as 23.
    { selector: 'sup', format: 'raised' },
  ],
});

/** A blockquote comes out as lines that begin with ">". */
export function textOfHtml(html: string): { text: string; isWhole: boolean } {
  const start = html.slice(0, MOST_CHARACTERS).split('<', MOST_TAGS).join('<');
  const text = convert(start);
  // A picture inside the markup is no part of the message's files.
  const isWhole =
    start.length === html.length && !text.includes(TOO_DEEP) && !/src="data:[^"]{20000}/.test(start);
  return { text: text.replaceAll(TOO_DEEP, ''), isWhole };
}
