import { renderMarkdown } from '@chalkpost/mail';
import { htmlToMarkdown } from './html-to-markdown';

const convert = (html) => htmlToMarkdown(html, () => undefined);

it.each([
  ['<div><p>One\n two<br>three</p><p>&nbsp;</p><p>four</p></div>', 'One two\nthree\n\nfour'],
  ['Which is <strong>not </strong>an <em>animal</em>?', 'Which is **not** an *animal*?'],
  ['x<sup>2</sup>, H<sub>2</sub>O, 2<sup>n</sup>, 3<sup>rd</sup>', 'x², H₂O, 2${}^{n}$, 3rd'],
  ['<ol start="3"><li>a<ul><li>b</li><li>c</li></ul></li><li>d</li></ol>', '3. a\n   - b\n   - c\n4. d'],
  [
    '<table><tr><th>x</th><th>|y|</th></tr><tr><td>1</td><td>2</td></tr></table>',
    '| x | \\|y\\| |\n| --- | --- |\n| 1 | 2 |',
  ],
  ['<pre>if a:\n    b = `*c*`</pre>', '```\nif a:\n    b = `*c*`\n```'],
  ['<a href="https://example.org/a(b)">this</a><script>x()</script>', '[this](https://example.org/a%28b%29)'],
  [
    '<img class="equation_image" data-equation-content="\\frac{a}{b} "><span class="hidden-readable"><math></math></span>',
    '$\\frac{a}{b}$',
  ],
  ['<img class="equation_image" alt="LaTeX: a*b *c*">', '$a*b *c*$'],
  ['\\( a_1 &lt; b \\) and \\[x^2\\]', '$a_1 < b$ and $$x^2$$'],
])('converts %s', (html, markdown) => {
  expect(convert(html)).toBe(markdown);
});

it.each([
  '2 * 3 * 4',
  '*a* and __b__',
  '`x` ~~y~~',
  '# of legs',
  '> 5',
  '[a](b)',
  'C:\\*.txt',
  '&lt; <b>',
  '$5, or $7',
  'The ___ sat',
])('keeps the text %j as it is', (text) => {
  const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  expect(renderMarkdown(convert(html))).toBe(`<p>${html}</p>\n`);
});

it('says when formatting changes', () => {
  const notes = [];
  expect(htmlToMarkdown('The <u>cat</u> is un<b>happy</b>', (note) => notes.push(note))).toBe(
    'The **cat** is unhappy',
  );
  expect(notes).toEqual(['Underlined text is shown in bold.', expect.stringContaining('inside a word')]);
});

it.each([
  ['<iframe src="https://example.org"></iframe>', /video/],
  ['<a href="$IMS-CC-FILEBASE$/a.pdf">Read</a>', /links to a file/],
  ['<table><tr><td colspan="2">a</td></tr></table>', /merged cells/],
  ['<math><mi>x</mi></math>', /not written in TeX/],
  ['<span>'.repeat(200), /nested too deeply/],
])('refuses what would lose its meaning (%#)', (html, reason) => {
  expect(() => convert(html)).toThrow(reason);
});
