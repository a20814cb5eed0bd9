import { CannotImport } from '../found-questions';
import { childElements, type Element, findAll, textOf } from './element-tree';

/** Gives the Markdown for what an element holds. */
type Convert = (element: Element) => string;

/** Stands for a line break in code or a list, whose indentation `tidy` must leave. */
const KEPT_BREAK = '\u2028';

export function finished(markdown: string): string {
  return tidy(markdown).replaceAll(KEPT_BREAK, '\n');
}

export function inlineCode(element: Element): string {
  return code(textOf(element).replace(/\s+/g, ' '), 1, (text) => (text.includes('`') ? ` ${text} ` : text));
}

export function codeBlock(element: Element): string {
  return unbroken(code(linesOf(element).replace(/^\n/, '').trimEnd(), 3, (text) => `\n${text}\n`));
}

function tidy(markdown: string): string {
  return markdown
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function unbroken(block: string): string {
  return `\n\n${block.replaceAll('\n', KEPT_BREAK)}\n\n`;
}

function linesOf(node: Element | string): string {
  if (typeof node === 'string') return node.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  return node.name === 'br' ? '\n' : node.children.map(linesOf).join('');
}

function code(text: string, shortestFence: number, pad: (text: string) => string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(Math.max(longest + 1, shortestFence));
  return text.trim() ? `${fence}${pad(text)}${fence}` : text;
}

export function list(element: Element, convert: Convert): string {
  const first = Number(/^\d{1,6}$/.exec(element.attributes.start ?? '')?.[0] ?? 1);
  // Options may refer to the items by their letters.
  const isLettered =
    element.attributes.type?.toLowerCase() === 'a' || /-(alpha|latin)/.test(element.attributes.style ?? '');
  const items = element.children
    .map((child) => tidy(convert({ ...element, children: [child] })))
    .filter(Boolean)
    .map((item, index) => {
      const label = isLettered ? `${(9 + first + index).toString(36)}) ` : `${first + index}. `;
      const marker = element.name === 'ul' ? '- ' : label;
      return marker + item.replace(/[\n\u2028]+/g, `\n${' '.repeat(marker.length)}`);
    });
  return unbroken(items.join('\n'));
}

export function table(element: Element, convert: Convert): string {
  const rows = findAll(element, 'tr').map((row) => childElements(row));
  if (rows.flat().some(({ attributes }) => Number(attributes.colspan) > 1 || Number(attributes.rowspan) > 1))
    throw new CannotImport('It has a table with merged cells.');
  const cell = (content: Element): string =>
    convert(content).replace(/\s+/g, ' ').trim().replaceAll('|', '\\|');
  const [head = [], ...body] = rows.map((row) => row.map(cell));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const filled = (cells: string[], filler: string): string[] =>
    Array.from({ length: width }, (_, at) => cells[at] ?? filler);
  const lines = [filled(head, ''), filled([], '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  const caption = childElements(element, 'caption').map(cell).join(' ');
  return `\n\n${caption}\n\n${width > 0 ? lines.join('\n') : ''}\n\n`;
}
