import { feedbackAsText, renderFeedback } from '../feedback';
import { markdownFault, renderInline, renderMarkdown } from '../markdown';
import { formulasAsText, markdownExcerpt } from '../markdown-text';

const tex = String.raw;
const count = (html) => html.split('<math').length - 1;

it.each([
  ...['$5, or $7', '$5-$7', '$5–7$', 'US$5 and US$7', '5$ or 7$', '5 $ or 7 $', '$ 5 or $ 7', '5$/7$'],
  ...['$5/$7', '$5,$7', '$.50-$.75', '$3+$4=$7', '$5 or 7$', 'Change $5 to NZ$.', '$1,000.50 and R$ 20'],
  ...['Price ($) and cost ($)', '$___ and $___', '$___.$___', '"$" or "$"', '$5k to 7k$', '价格$5，或7$'],
  ...['$$ or $$$', 'Save $$ and earn $$', '$$5 or $$7', '$', '$$', '$$$$', '**$5** or **7$**'],
  ...['=$A$1+$B$2', '=SUM($A1:$B2)', '$HOME/$USER', 'f($a,$b)', 'https://e.org/?$a$b'],
  ...[tex`\[1\] and \[sic\]`, tex`\[a + b\] is`, tex`\(x\)`, tex`\([a-z]*\)`, tex`\\(x^2\\)`],
  ...['`$x$`', '``a `$x$` b``', '$5 and `a$`', '```\n$x$\n```', '$x\n\ny$'],
])('finds no formula in %j', (text) => {
  expect(renderMarkdown(text)).toBe(renderMarkdown(text, { asTyped: true }));
  expect(formulasAsText(text)).toBe(text);
  expect(count(renderFeedback(text))).toBe(0);
});

it.each([
  ['costs $5.\nAnd $x$', 'costs $5.\nAnd x'],
  ['$5 buys $x^2$ and $7 buys $2y$.', '$5 buys x² and $7 buys 2y.'],
  ['$5$, $-3$, $2 + xy$, $5 cm$, $3+4=$', '5, −3, 2 + xy, 5cm, 3 + 4 ='],
  [tex`H$_2$O, 5$\times$3, the $n$th, 设$x$为`, 'H₂O, 5×3, the nth, 设x为'],
  [tex`$\$5 + \$x$ and \$y\$`, '$5 + $x and $y$'],
  [tex`$ \frac12 $ and $a$$b$`, '1/2 and ab'],
  [tex`$1 \text{ if $x$ is odd}$`, '1 if x is odd'],
  [tex`Let \(x\) be \(\frac12\), and \( y \) too`, 'Let x be 1/2, and y too'],
  [tex`So \[x^2\] and` + '\n' + tex`\[ a = b \]`, 'So x² and\na = b'],
  ['So\n$$\nx\n=\n- a\n- b\n$$\nthen', 'So\nx = −a − b\nthen'],
  ['> $$\n> x^2\n> $$', '> x²'],
  ['1. Solve\n   $$\n     x^2\n   $$', '1. Solve\n   x²'],
  ['$a_1 * b_1 * c$ and [$y$](https://e.org)', 'a₁ ∗ b₁ ∗ c and [y](https://e.org)'],
])('finds the formulas of %j, for pages and for both parts of a mail', (text, readable) => {
  expect(formulasAsText(text)).toBe(readable);
  const found = count(renderMarkdown(text));
  expect(found).toBeGreaterThan(0);
  expect(count(renderFeedback(text))).toBe(found);
  const mail = renderMarkdown(text, { forMail: true });
  expect([count(mail), mail.split('<span dir="ltr">').length - 1]).toEqual([0, found]);
});

it('leaves indented code alone, though not indented feedback', () => {
  const text = 'Run:\n\n    echo $a$\n\n$b$';
  expect(formulasAsText(text)).toBe('Run:\n\n    echo $a$\n\nb');
  expect(count(renderMarkdown(text))).toBe(1);
  expect(feedbackAsText(text)).toBe('Run:\n\n    echo a\n\nb');
});

it.each([
  ...[tex`$\frac{1}{$`, tex`$\nope *a* b$`, '$$x^^2$$', tex`$\char1$`, tex`$\ref{a'b}$`, tex`$x\eqref{a}$`],
  ...[tex`$\href{page}{x}$`, tex`$\includegraphics{a.png}$`, tex`$\style{color:red}{x}$`],
])('shows %s as it was typed', (text) => {
  expect(renderInline(text)).toBe(text);
  expect(renderFeedback(text)).toBe(text);
  expect(markdownFault(text)).toBeUndefined();
});

it('writes no style attribute, id or markup of the author’s', () => {
  const html = renderMarkdown(
    tex`$$\begin{align}\color{red}x\label{work}&=\boxed{\text{<img>}}\hspace{900em}\pmb{y}\end{align}$$`,
  );
  expect(html).not.toMatch(/ style=| id=|<img|900/);
  for (const part of ['mathcolor="#ff0000"', 'tml-fbox', 'tml-bold', '&lt;img&gt;'])
    expect(html).toContain(part);
});

it('keeps no definition for the next formula', () => {
  expect(formulasAsText(tex`$\gdef\a{1}\a$ $\a$`)).toBe(tex`1 $\a$`);
});

it('gives a displayed formula one line, and a wide one a box that scrolls', () => {
  expect(renderMarkdown('a\n$$x$$\nb')).toMatch(/^<p>a<span class="formula display"><math.*<\/span>b<\/p>/);
  expect(renderMarkdown('a $$x$$\n$$y$$ b', { forMail: true }).replace(/<\/?span.*?>/g, '')).toBe(
    '<p>a <br>x<br>y<br> b</p>\n',
  );
  expect(renderInline(tex`$\sqrt{${'x+'.repeat(20)}1}$`)).toMatch(/^<span class="formula" tabindex="0">/);
});

it('takes a paragraph’s direction from its words, and not from a formula', () => {
  expect(renderMarkdown('$x$ שלום')).toMatch(/^<p dir="rtl">/);
});

it('formats nothing in feedback but its formulas', () => {
  expect(renderFeedback('**<b>**\n- $x$')).toBe('**&lt;b&gt;**<br/>- <math><mi>x</mi></math>');
});

it('makes a readable excerpt', () => {
  expect(markdownExcerpt(tex`Solve $$a=\frac12\\b=x^2$$ in ![the map](map.png)`)).toBe(
    'Solve a = 1/2; b = x² in [the map]',
  );
  expect(markdownExcerpt(tex`Sum $${tex`\frac{1}{2}+`.repeat(60)}1$`)).toBe('Sum …');
});

const nested = (command, times) => `$${`${command}{`.repeat(times)}x${'}'.repeat(times)}$`;
const many = (times, write) => Array.from({ length: times }, (_, at) => `$${write(at)}$`).join(' ');

it.each([
  ['a long one', `$${'x+'.repeat(1_001)}1$`, 'longer than 2,000 characters: “x+x+'],
  ['deep roots', nested(tex`\sqrt`, 40), 'inside one another'],
  ['deep braces', nested('', 990), 'inside one another'],
  ['an endless macro', tex`$\def\a{\a\a}\a$`, 'expands too far'],
  ['a macro that doubles', tex`$\def\a#1{\a{#1#1}}\a x$`, 'defines a command with arguments'],
  ['the same in LaTeX', tex`$\newcommand\a[1]{\a{#1#1}}\a x$`, 'defines a command with arguments'],
  ['a long macro', tex`$\def\a{${'x'.repeat(900)}}${tex`\a`.repeat(500)}$`, 'expands too far'],
  ['what is built twice', nested(tex`\mathllap`, 25), 'expands too far'],
  ['too many', many(1_001, () => 'x'), 'more than 1,000 formulas'],
  ['too much work', many(999, (at) => tex`\ce{^{${at}}_6C + ^1_1H}`), 'too many long formulas'],
])('names the fault of %s, shows it as it was typed, and formats the rest', (_, costly, cause) => {
  const text = `**Read** ${costly}`;
  expect(markdownFault(text)).toContain(cause);
  const html = renderMarkdown(text);
  expect(html).toContain('<strong>Read</strong>');
  expect(html).toContain(costly.split(' ').at(-1));
});

it('renders a long sheet of formulas', () => {
  const text = many(600, (at) => tex`\frac{${at}x+1}{\sqrt{x^2-4}} = \left(3\,y\right)`);
  expect([markdownFault(text), count(renderMarkdown(text))]).toEqual([undefined, 600]);
});
