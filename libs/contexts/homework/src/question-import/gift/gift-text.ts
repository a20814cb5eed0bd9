import { CannotImport, type Note, PICTURE } from '../found-questions';
import { htmlToMarkdown } from '../markup/html-to-markdown';
import { textToMarkdown, withDollarFormulas } from '../markup/text-to-markdown';

export type GiftFormat = 'moodle' | 'html' | 'markdown' | 'plain';

const ESCAPE = /\\([\\:#={}~n])/g;
/** Moodle's own format may hold HTML. A lone "<b>" is more likely what the question is about. */
const HTML =
  /<\/(p|div|span|b|i|u|em|strong|su[bp]|a|[uo]l|table|pre|code|audio|video|iframe)>|<br ?\/?>|<img /i;

/** The text with its escapes blanked out, in which to look for GIFT's own signs. Positions stay the same. */
export function masked(text: string): string {
  return text.replace(ESCAPE, '__');
}

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, sign: string) => (sign === 'n' ? '\n' : sign));
}

export function giftText(text: string, format: GiftFormat, note: Note): string {
  if (format === 'html') return htmlToMarkdown(text, note);
  if (format === 'moodle' && HTML.test(text)) return htmlToMarkdown(text.replaceAll('\n', '<br>'), note);
  if (format !== 'markdown') return textToMarkdown(text.trim());
  if (/!\[[^[\]]*\]\(|<img /.test(text)) throw new CannotImport(PICTURE);
  return withDollarFormulas(text.trim());
}
