import { renderMarkdown } from '@chalkpost/mail';
import { marked } from '../mail.test-kit';
import { textOfHtml } from '../reading/html-text';
import { withoutQuotes } from './without-quotes';

const instructions = `Expand (a+b)*(c+d)*(e+f) and define __init__

- 5 + 3 = ?

  345
+ 128
-----

for i in range(3):
    print(i)

See www.example.org/sums`;

/** Mail is not kept, so a reply to this is compared with what the same instructions give today. */
const releasedHtml = `<p>Expand (a+b)<em>(c+d)</em>(e+f) and define <strong>init</strong></p>
<ul><li><p>5 + 3 = ?</p><p>345</p></li></ul><ul><li>128</li></ul><hr>
<p>for i in range(3):<br>print(i)</p><p>See www.example.org/sums</p>`;

const textOf = (html) => textOfHtml(`<h1>Sums</h1>${html}`).text;
const sent = { title: 'Sums', letters: [`Sums\n\n${instructions}`, textOf(renderMarkdown(instructions))] };

it.each([
  ['an earlier release', releasedHtml],
  ['this release', renderMarkdown(instructions)],
])('knows the quote of instructions as %s formats them, and keeps an answer inside it', (_, html) => {
  const reply = (quote) => `On 01/03/2027 09:00, Ada Byron wrote:\n${marked(quote)}\n\nDone.`;
  expect(withoutQuotes(reply(textOf(html)), sent)).toBe('Done.');
  expect(withoutQuotes(reply(textOf(html).replace('= ?', '= ?\nMinus two')), sent)).toBe(
    'Minus two\n\nDone.',
  );
});
