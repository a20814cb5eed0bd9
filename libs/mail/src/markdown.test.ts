import { markdownFault, renderMarkdown } from './markdown';

it('renders lists, emphasis, tables and links, with headings below the title', () => {
  const html = renderMarkdown('# Read\n\n1. **this**\n7. https://example.org/a\n\n| a |\n|--:|\n| 1 |');
  for (const part of [
    '<h2>Read</h2>',
    '<li><strong>this</strong></li>',
    '<li value="7">',
    '<a href="https://example.org/a" target="_blank" rel="noreferrer">',
    '<td align="right">1</td>',
  ])
    expect(html).toContain(part);
});

it.each(['2*3*4 = 24', 'a*b + c*d', 'The cat ___ on the ___.', 'snake_case_name in notes.md', '5 * 3 * 2'])(
  'leaves "%s" as it is',
  (text) => {
    expect(renderMarkdown(text)).toBe(`<p>${text}</p>\n`);
  },
);

it.each([
  '<img src=x onerror=alert(1)>',
  '<script>alert(1)</script>',
  '[x](javascript:alert(1))',
  '[x](data:text/html,hi)',
  '[x](/api/auth/sign-out)',
])('keeps %s as text', (text) => {
  expect(renderMarkdown(text).replace(/<\/?p>/g, '')).not.toContain('<');
});

it('loads no picture', () => {
  expect(renderMarkdown('![map](https://example.org/map.png)')).not.toContain('<img');
});

const sparseTable = `${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'b\n'.repeat(250)}\n`;

it.each([
  ['wide sparse tables', sparseTable.repeat(30), 'too many table cells'],
  [
    'a long reference',
    `[a]: https://e.org/${'x'.repeat(24_000)}\n\n${'[a] '.repeat(6_000)}`,
    'address counts',
  ],
  ['a reference’s title', `[a]: https://e.org '${'"'.repeat(900)}'\n\n${'[a] '.repeat(400)}`, 'when shown'],
  ['quotes that look ahead', '> # a\nb\n'.repeat(6_000), 'too many quotes'],
  ['a long text in many quotes', `${'>'.repeat(90)}${'a\n'.repeat(20_000)}`, 'too many quotes'],
  ['what the parser would leave out', `${'>'.repeat(120)} Page 12`, 'inside one another'],
])('names the fault of %s, and shows it as it was typed', (_, costly, cause) => {
  const text = `<b>Read</b>\n\n${costly}`;
  expect(markdownFault(text)).toContain(cause);
  const escaped = text.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
  expect(renderMarkdown(text)).toBe(`<p>${escaped.replaceAll('\n', '<br>\n')}</p>\n`);
  expect(renderMarkdown('**next**')).toBe('<p><strong>next</strong></p>\n');
});

it.each([
  [
    'a full table',
    `${'| a '.repeat(10)}|\n${'|--:'.repeat(10)}|\n${`${'| 1 '.repeat(10)}|\n`.repeat(1_180)}`,
  ],
  ['a list of words', '- word\n'.repeat(7_000)],
  ['a quoted poem', '> A line\n'.repeat(5_500)],
  ['many quotes', '> Who said it?\n\nName: ___\n\n'.repeat(1_800)],
  ['links', '[Read](https://example.org/a) '.repeat(1_600)],
])('renders %s of the greatest length', (_, text) => {
  expect(markdownFault(text)).toBeUndefined();
});
