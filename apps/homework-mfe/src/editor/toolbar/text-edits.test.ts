import { bold, bulletedList, formula, italic, link, numberedList, ownLine } from './text-edits';

/** « and » stand around what is selected. */
function apply(format, marked) {
  const text = marked.replace(/[«»]/g, '');
  const { start, end, parts } = format({ text, start: marked.indexOf('«'), end: marked.indexOf('»') - 1 });
  return `${text.slice(0, start)}${parts[0]}«${parts[1]}»${parts[2]}${text.slice(end)}`;
}

const root = formula('\\sqrt{', 'x', '}');

it.each([
  [bold, 'Read «Act 2 »today', 'Read **«Act 2»** today'],
  [bold, 'Read **«Act 2»**', 'Read «Act 2»'],
  [bold, '«»', '**«bold text»**'],
  [italic, '**«both»**', '***«both»***'],
  [italic, '***«both»***', '**«both»**'],
  [bulletedList, 'Bring:\nbo«ots\n\na hat\n»Thanks', 'Bring:\n«- boots\n- a hat»\nThanks'],
  [bulletedList, 'boots«»', '- boots\n- «next item»'],
  [bulletedList, '«- boots\n- a hat»', '«boots\na hat»'],
  [numberedList, '«- boots\n- a hat»', '«1. boots\n2. a hat»'],
  [numberedList, 'Do:\n«»', 'Do:\n1. «first item»\n2. next item'],
  [link, 'See «the map»', 'See [the map](«https://»)'],
  [link, '«https://example.org»', '[«link text»](https://example.org)'],
  [root, 'Find «49»', 'Find $\\sqrt{«49»}$'],
  [root, '$\\frac{«a»}{b}$', '$\\frac{\\sqrt{«a»}}{b}$'],
  [root, '$5, «» or $7', '$5, $\\sqrt{«x»}$ or $7'],
  [ownLine('![](map.png)'), 'Look «here»', 'Look here\n![](map.png)\n«»'],
])('formats case %#', (format, before, after) => {
  expect(apply(format, before)).toBe(after);
});
