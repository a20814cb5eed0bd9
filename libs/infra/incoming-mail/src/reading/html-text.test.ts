import { textOfHtml } from './html-text';

it.each([
  ['quotes', `${'<blockquote>'.repeat(150)}${'word<br>'.repeat(2_000)}`],
  ['lists', `${'<ol><li>'.repeat(90)}${'word<br>'.repeat(2_000)}`],
  ['links', `${'<a href="https://example.org"><b>'.repeat(90)}${'word '.repeat(2_000)}`],
])('keeps every word inside many %s, without going through it for each', (_, html) => {
  const { text, isWhole } = textOfHtml(html);
  expect([text.match(/word/g).length, isWhole]).toEqual([2_000, true]);
  expect(text.length).toBeLessThan(5 * html.length);
  expect(text.split('example.org').length).toBeLessThan(4);
});

it('says that it has left out lines past its limit', () => {
  const { text, isWhole } = textOfHtml(`<blockquote><pre>${'a\n'.repeat(60_000)}`);
  expect([text.match(/a/g).length, isWhole]).toEqual([50_000, false]);
});

it('numbers a list in its own style, or else in digits', () => {
  const first = (start) => textOfHtml(`<ol type="I" start="${start}"><li>Rome</li></ol>`).text.trim();
  expect([4, 50_000].map(first)).toEqual(['IV. Rome', '50000. Rome']);
});
