import { mediaReference } from '@chalkpost/contract';
import fc from 'fast-check';
import { markdownFault, renderInline, renderMarkdown } from '../markdown';
import { formulasAsText } from '../markdown-text';

const media = [
  { name: 'Map (new).png', mediaType: 'image/png', url: '/1' },
  { name: 'Map (new).png', mediaType: 'image/png', url: '/2' },
  { name: 'song.mp3', mediaType: 'audio/mpeg', url: '/3' },
  { name: 'photo.heic', mediaType: 'image/heic', url: '/4' },
  { name: 'old.png', mediaType: 'image/png', url: '/5', removed: true },
];
const link = (url, words) => `<a href="${url}" target="_blank" rel="noreferrer">${words}</a>`;

it.each([
  ['![A "map"](Map (new).png)', '<img src="/1" alt="A &quot;map&quot;" loading="lazy">'],
  ['![$x^2$](<map%20(new).PNG>)', '<img src="/1" alt="x²" loading="lazy">'],
  ['![](Map (new).png (2))', '<img src="/2" alt="Map (new).png" loading="lazy">'],
  ['![Listen](song.mp3)', '<audio controls preload="none" src="/3" aria-label="Listen"></audio>'],
  ['![Me](photo.heic)', link('/4', '[Picture: Me (photo.heic)]')],
  ['[![Me](photo.heic)](https://e.org)', link('https://e.org', '[Picture: Me (photo.heic)]')],
  ['![Graph](old.png)', '[Removed: Graph (old.png)]'],
  ['![<b>](gone.png)', '[Not attached: &lt;b&gt; (gone.png)]'],
  ['![a](https://e.org/song.mp3)', `!${link('https://e.org/song.mp3', 'a')}`],
  ['n![k](x) `![a](song.mp3)` \\![a](song.mp3)', 'n![k](x) <code>![a](song.mp3)</code> ![a](song.mp3)'],
])('shows %s on a page', (text, html) => {
  expect(renderInline(text, { media })).toBe(html);
});

it('claims nothing about a file where the files are not known', () => {
  expect(renderInline('![A map](map.png)')).toBe('[A map]');
});

it('gives each reader their own addresses', () => {
  const shown = (url) =>
    renderMarkdown('![a](a.png)', { media: [{ name: 'a.png', mediaType: 'image/png', url }] });
  expect([shown('/mia'), shown('/leo')]).toEqual([
    expect.stringContaining('/mia'),
    expect.stringContaining('/leo'),
  ]);
});

it('loads nothing in a mail, but shows what travels with it', () => {
  const text = '![A](a.png) ![B](Map (new).png) ![C](song.mp3)';
  const files = [
    { name: 'a.png', mediaType: 'image/png', url: 'cid:a' },
    media[0],
    { ...media[2], url: undefined },
  ];
  expect(renderInline(text, { media: files, forMail: true }).replace(/ width=.*?>/, '>')).toBe(
    `<img src="cid:a" alt="A"> ${link('/1', '[Picture: B (Map (new).png)]')} [Recording: C (song.mp3)]`,
  );
  expect(formulasAsText(text, { media: files })).toBe(
    '[Picture: A (a.png)] [Picture: B (Map (new).png)] [Recording: C (song.mp3)]',
  );
});

it('shows the file that a reference was written for, whatever its name', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'ab .()[]<>$*_`!&"%é|#'), minLength: 1 })
    .map((text) => `a${text}`.trim());
  const property = fc.property(name, (name) => {
    const html = renderMarkdown(`See ${mediaReference(name)}.`, {
      media: [{ name, mediaType: 'image/png', url: '/1' }],
    });
    expect(html).toMatch(/^<p>See <img src="\/1" alt="[^"]*" loading="lazy">\.<\/p>/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('refuses a text that shows files too often', () => {
  expect(markdownFault('![a](a.mp3)'.repeat(101))).toContain('more than 100 pictures');
});
