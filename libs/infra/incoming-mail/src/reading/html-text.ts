import { compile, type DomNode, type FormatCallback } from 'html-to-text';

/** Parsing time is quadratic in the nesting depth, so the tags are counted first. */
const MOST_TAGS = 20_000;
const MOST_CHARACTERS = 2_000_000;
const MOST_LINES = 50_000;
const MOST_DEPTH = 200;
const TOO_DEEP = '\u{10FFFD}';
/** Each quote or list goes through all the lines inside it, and each link through all the words. */
const MOST_INDENTS = 8;
const MOST_LINKS_AROUND = 2;
const HIGHEST_ROMAN = 3_999;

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
    link(element, walk, builder, options) {
      if (countAround(element, ['a']) >= MOST_LINKS_AROUND) walk(element.children, builder);
      else builder.options.formatters.anchor?.(element, walk, builder, options);
    },
    quote: indenting('blockquote'),
    bullets: indenting('unorderedList'),
    numbers(element, walk, builder, options) {
      // The library throws on a number that it cannot write in the list's style.
      const attributes = element.attribs as { start?: string; type?: string };
      const start = Number(attributes.start ?? 1);
      if (!Number.isInteger(start) || start < 1 || start + element.children.length > HIGHEST_ROMAN)
        delete attributes.type;
      indenting('orderedList')(element, walk, builder, options);
    },
  },
  selectors: [
    ...['head', 'title', 'style', 'script', 'img'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'a', format: 'link', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
    { selector: 'blockquote', format: 'quote' },
    { selector: 'ul', format: 'bullets' },
    { selector: 'ol', format: 'numbers' },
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
  const start = html
    .slice(0, MOST_CHARACTERS)
    .split('<', MOST_TAGS)
    .join('<')
    .split('\n', MOST_LINES)
    .join('\n');
  const text = convert(start);
  const isWhole = start.length === html.length && !text.includes(TOO_DEEP);
  return { text: text.replaceAll(TOO_DEEP, ''), isWhole };
}

/** One of the library's formats. Deep inside other quotes and lists, the text is kept and indented no further. */
function indenting(format: string): FormatCallback {
  return (element, walk, builder, options) => {
    if (countAround(element, ['blockquote', 'ul', 'ol']) < MOST_INDENTS)
      return builder.options.formatters[format]?.(element, walk, builder, options);
    for (const line of format === 'blockquote'
      ? [element.children]
      : element.children.map((item) => [item])) {
      builder.openBlock(asLine);
      walk(line, builder);
      builder.closeBlock(asLine);
    }
  };
}

function countAround({ parent }: DomNode, names: string[]): number {
  return parent ? Number(names.includes(parent.name ?? '')) + countAround(parent, names) : 0;
}
