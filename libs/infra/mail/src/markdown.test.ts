import { markdownFault, renderMarkdown } from './markdown';
import { markdownExcerpt } from './markdown-text';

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

const typed = (html) =>
  html
    .replace(/^<p>|<\/p>\n$|<br>/g, '')
    .replaceAll('</p>\n<p>', '\n\n')
    .replaceAll('\u00A0', ' ')
    .replaceAll('&quot;', '"')
    .replaceAll('&gt;', '>');

it.each([
  ...['2*3*4 = 24', 'a*b + c*d', '5 * 3 * 2', 'Expand (a+b)*(c+d)*(e+f)', '(a)**(b)**(c)', '2*-3*-4'],
  ...[
    '3!*(n-1)!*(k)',
    '|a|*|b|*|c|',
    "f'*(g)*(h)",
    'x_(n+1) = (x)_(n)_(1)',
    '(*p)*(*q)',
    'f(*args, **kwargs)',
  ],
  ...['SELECT COUNT(*), MAX(*)', 'dir *.*', '/*comment*/', 'Type "*" or "*"', 'From A* to A*'],
  ...[
    'Define __init__',
    'if __name__ == "__main__":',
    'self.__dict__',
    '_first_name_',
    'snake_case_name in notes.md',
  ],
  ...[
    'The cat ___ on the ___.',
    '(__) and (__)',
    '_ _ _ _',
    '________',
    '1.___,2.___',
    '\\\\server\\share \\(x\\) \\{1\\}',
    'a \\\nb',
  ],
  ...[
    '- 5 + 3 = ?',
    '* 3',
    '+ 1\n+ 2',
    'Work out:\n- 5 + 3\n\nThen:\n- 2 + 7',
    'x\n-',
    '>>> print(1)',
    '>= 5',
  ],
  ...['x + 1\n-----\n2', 'distance\n--------\n  time', '  2x + y\n- (x + y)\n-------'],
  ...[
    'for i in range(3):\n    print(i)',
    'def f():\n    a = 1\n\n    return a',
    'if a:\n  # why\n  b()',
    '  Indented',
  ],
])('leaves %j as it is, and so does its excerpt', (text) => {
  expect(typed(renderMarkdown(text))).toBe(text);
  expect(markdownExcerpt(text)).toBe(text.replace(/\s+/g, ' ').trim());
});

it.each([
  ['*a* _b_ ***c*** ~~d~~', '<em>a</em> <em>b</em> <em><strong>c</strong></em> <s>d</s>'],
  ['__two words__', '<strong>two words</strong>'],
  [
    '(*a*), "**b**". **he**/**she**',
    '(<em>a</em>), &quot;<strong>b</strong>&quot;. <strong>he</strong>/<strong>she</strong>',
  ],
  ['**(a)** *Expand (a+b)*(c+d) now*', '<strong>(a)</strong> <em>Expand (a+b)*(c+d) now</em>'],
  ['**2*3** **__init__**', '<strong>2*3</strong> <strong>__init__</strong>'],
  ['\\*a\\*', '*a*'],
  ['- a\n- b', '<ul><li>a</li><li>b</li></ul>'],
  ['- a\n  more\n- b\nwrapped\n- c', '<li>a<br>more</li><li>b<br>wrapped</li><li>c</li>'],
  ['1. Read\n   * slowly\n2. - 5 + 3', '<li>Read<ul><li>slowly</li></ul></li><li value="2">- 5 + 3</li>'],
  ['> - a\n>\n> - b', '<blockquote><ul><li><p>a</p></li><li><p>b</p></li></ul></blockquote>'],
  ['Title\n---\nText\n\n---', '<h3>Title</h3><p>Text</p><hr>'],
  ['a:\n\tb', 'a:<br>\u00A0\u00A0\u00A0\u00A0b'],
  ['class A:\n\n    x = *y*', '<pre><code>    x = *y*</code></pre>'],
  ['| a |\n|-|', '<div class="scrolls" tabindex="0"><table>'],
])('still formats %j', (text, html) => {
  expect(renderMarkdown(text).replaceAll('\n', '')).toContain(html);
});

it.each(['  345\n+ 128\n-----', '  512\n- 128\n-----\n  ___', '  12\n*  3', ' 1.5\n 2.5\n+3.0\n===='])(
  'lines up the digits of %j',
  (sum) => {
    const block = `<pre><code>${sum}\n</code></pre>\n`;
    expect(renderMarkdown(`Work out:\n${sum}\n\nand\n\n${sum}`)).toBe(
      `<p>Work out:</p>\n${block}<p>and</p>\n${block}`,
    );
  },
);

it('gives each block the direction of its first letter', () => {
  const html = renderMarkdown(
    'Read this:\n\nاقرأ الفصل 3.\n\n- السؤال الأول؟\n\n1. שלום\n2. 42\n3. Hello\n\n3 + 4',
  );
  expect(html.match(/<(p|ol|li)\b[^>]*>/g)).toEqual([
    ...['<p>', '<p dir="rtl">', '<p dir="rtl">'],
    ...['<ol dir="rtl">', '<li>', '<li value="2">', '<li value="3" dir="ltr">', '<p>'],
  ]);
});

it('links an address that starts with www, without the punctuation after it', () => {
  expect(renderMarkdown('See (www.example.org/a_b_c?d=1).')).toContain(
    '(<a href="https://www.example.org/a_b_c?d=1" target="_blank" rel="noreferrer">www.example.org/a_b_c?d=1</a>).',
  );
  expect(
    renderMarkdown('ana@www.example.org, /var/www.old.d, awww.so.cute, www.then `www.example.org`'),
  ).not.toContain('<a');
});

it('makes an excerpt of what is shown, and of the start of a costly text as it was typed', () => {
  expect(markdownExcerpt('# Read\n\n**this** [page](https://e.org)\n\n- a\n- `b*c*d`\n\n3. <i>')).toBe(
    'Read this page • a • b*c*d 3. <i>',
  );
  expect(markdownExcerpt('😀'.repeat(300))).toBe('😀'.repeat(200));
  expect(markdownExcerpt(`${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'b\n'.repeat(250)}`)).toBe(
    '|a'.repeat(100),
  );
});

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
  expect(renderMarkdown(text)).toBe(`<p dir="auto">${escaped.replaceAll('\n', '<br>\n')}</p>\n`);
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
