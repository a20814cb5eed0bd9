import { limits } from '@chalkpost/contract';
import { CannotImport, type Note, PICTURE } from '../found-questions';
import { type Element, parseHtml } from './element-tree';
import { codeBlock, finished, inlineCode, list, table } from './html-blocks';
import { formulaIn, raisedOrLowered } from './html-formulas';
import { textToMarkdown } from './text-to-markdown';

/** Many times the longest question, since HTML that was pasted from Word is mostly styles. */
const LONGEST_HTML = 200_000;
const TOO_LONG = 'Its text is too long.';
const BLOCKS = /^(p|div|h[1-6]|blockquote|section|article|figure|figcaption|center|dl|dt|dd|hr|li)$/;
const UNSEEN = /^(script|style|head|title|template)$/;
const MEDIA = /^(audio|video|iframe|object|embed)$/;

export function htmlToMarkdown(html: string, note: Note): string {
  if (html.length > LONGEST_HTML) throw new CannotImport(/<img/i.test(html) ? PICTURE : TOO_LONG);
  return finished(contentOf(parseHtml(html), note));
}

function contentOf({ children }: Element, note: Note): string {
  const parts = children.map((child) =>
    typeof child === 'string' ? textToMarkdown(child.replace(/\s+/g, ' ')) : convert(child, note),
  );
  // Each level of a list or of emphasis goes through all the text inside it again.
  if (parts.reduce((sum, part) => sum + part.length, 0) > limits.text) throw new CannotImport(TOO_LONG);
  return parts
    .map((part, index) => {
      const child = children[index];
      const mark = typeof child === 'object' && part.trim() ? emphasisOf(child, note) : '';
      if (!mark) return part;
      // Our Markdown takes a star inside a word for a star.
      const opens = /^\s/.test(part) || /^[\s("'“‘[]?$/.test(parts[index - 1]?.at(-1) ?? '');
      const closes = /\s$/.test(part) || /^[\s.,;:!?)"'”’\]]?$/.test(parts[index + 1]?.[0] ?? '');
      if (opens && closes) return part.replace(/\S(?:.*\S)?/g, (line) => `${mark}${line}${mark}`);
      note('Bold, italics or underlining inside a word is left out.');
      return part;
    })
    .join('');
}

function emphasisOf({ name, attributes }: Element, note: Note): string {
  if (name === 'b' || name === 'strong') return '**';
  if (name === 'i' || name === 'em') return '*';
  if (name === 's' || name === 'del' || name === 'strike') return '~~';
  if (name !== 'u' && !(name === 'span' && attributes.style?.includes('underline'))) return '';
  note('Underlined text is shown in bold.');
  return '**';
}

function convert(element: Element, note: Note): string {
  const { name, attributes } = element;
  // Canvas repeats each formula for screen readers.
  if (UNSEEN.test(name) || /hidden-readable|screenreader-only/.test(attributes.class ?? '')) return '';
  if (MEDIA.test(name)) throw new CannotImport('It has a recording or a video, which cannot be imported.');
  switch (name) {
    case 'img':
    case 'svg':
    case 'math': {
      const formula = formulaIn(element);
      if (formula) return formula;
      throw new CannotImport(name === 'math' ? 'It has a formula that is not written in TeX.' : PICTURE);
    }
    case 'br':
      return '\n';
    case 'sup':
    case 'sub':
      return raisedOrLowered(element);
    case 'code':
      return inlineCode(element);
    case 'pre':
      return codeBlock(element);
    case 'a':
      return link(element, note);
    case 'ul':
    case 'ol':
      return list(element, (item) => contentOf(item, note));
    case 'table':
      return table(element, (cell) => contentOf(cell, note));
    default:
      return BLOCKS.test(name) ? `\n\n${contentOf(element, note)}\n\n` : contentOf(element, note);
  }
}

function link(element: Element, note: Note): string {
  const { href = '' } = element.attributes;
  const text = contentOf(element, note);
  if (/^(https?:\/\/|mailto:)/i.test(href))
    return `[${text.trim() || href}](${href.replace(/[ ()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;
  if (href === '' || /^(#|javascript:)/i.test(href)) return text;
  throw new CannotImport('It links to a file or a page of the course, which cannot be imported.');
}
