import { cases } from '@chalkpost/testing';
import fc from 'fast-check';
import { html, letter, marked, message, plain, sent, subject, wrapped } from '../mail.test-kit';
import { readReply } from '../reading/reply';
import { filters } from './filters.test-kit';

const ours = letter.replace('____.', '____.\n3. Add commas: we packed apples pears and plums\nParis\nRome');
const ada = 'Ada Byron <homework@school.example>';
const attribution = `On Mon, 1 Mar 2027 at 09:00, ${ada} wrote:`;
const block = `${'_'.repeat(32)}\nFrom: ${ada}\nSent: 01 March 2027 09:00\nTo: Mia Lee\nSubject: ${subject}\n`;
const earlier = 'Yes, type them in.';

const forms = {
  marked: (quote) => `${attribution}\n${marked(quote)}`,
  'marked, with no attribution': (quote) => marked(quote),
  'marked with its attribution': (quote) => marked(`${attribution}\n\n${quote}`),
  nested: (quote) => `${attribution}\n${marked(`${earlier}\n\n${attribution}\n${marked(quote)}`)}`,
  'under an attribution': (quote) => `${attribution}\n\n${quote}`,
  'under a header block': (quote) => `${block}\n${quote}`,
  'under another message': (quote) => `${block}\n${earlier}\n\n${block}\n${quote}`,
  'under another letter': (quote) => `${block}\n${ours}\n${block}\n${quote}`,
};

const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const asHtml = (text) =>
  text.replace(/(?:^>.*\n?)+|^.*\n?/gm, (lines) =>
    lines.startsWith('>')
      ? `<blockquote>${asHtml(lines.replace(/^> ?/gm, ''))}</blockquote>`
      : `<div>${escapeHtml(lines) || '<br>'}</div>`,
  );

const signs = fc.string({ unit: fc.constantFrom(...'+-=<>*/_~.,;:!?()[]"#✓'), minLength: 1, maxLength: 3 });
const words = fc.stringMatching(/^[a-zA-Z0-9é]{1,8}( [a-z0-9/]{1,8}){0,3}$/);
const ownLines = fc.oneof(
  words,
  signs,
  fc.constantFrom(...ours.split('\n').filter((line) => line && !line.startsWith('http'))),
  fc.constantFrom(
    '>',
    '----',
    '>>> 1 / 2',
    'A: 42',
    'Date: 1789',
    'Sent from my iPhone 3/4',
    '4 June 2027',
    'My answers:',
  ),
  fc.constantFrom('In 2011 Orla wrote:\n> The tide keeps no diary.', 'On 4 July 1776 Tom wrote:\n> We hold'),
);
const addition = fc.oneof(
  fc.record({ where: fc.constantFrom('above', 'below'), text: ownLines }),
  fc.record({ where: fc.constant('between'), text: ownLines, line: fc.nat() }),
  fc.record({
    where: fc.constant('inside'),
    text: fc.oneof(words, signs, fc.constant(',')),
    line: fc.nat(),
    column: fc.nat(),
  }),
);
const replies = fc.record({
  form: fc.constantFrom(...Object.keys(forms)),
  width: fc.option(fc.integer({ min: 24, max: 78 })),
  filter: fc.constantFrom(...Object.keys(filters)),
  isHtml: fc.boolean(),
  additions: fc.array(addition, { maxLength: 4 }),
});

/** The mail, and each piece of text that must come out of it: a line of the student's, or one that they altered. */
function written({ form, width, filter, isHtml, additions }) {
  const rewritten = ours.replace(/https\S+/, filters[filter]);
  const lines = (width ? wrapped(rewritten, width) : rewritten).trimEnd().split('\n');
  const altered = new Set();
  for (const { text, line, column } of additions.filter(({ where }) => where === 'inside')) {
    const row = line % lines.length;
    const at = column % (lines[row].length + 1);
    if (lines[row].startsWith('http')) continue;
    // A line that is both altered and typed out again is the same mail as one with the altered line added.
    if (lines[row] && additions.some((other) => other.where !== 'inside' && other.text.includes(lines[row])))
      continue;
    lines[row] = lines[row].slice(0, at) + text + lines[row].slice(at);
    altered.add(row);
  }
  const placed = (place, row) =>
    additions
      .filter(({ where, line }) => where === place && (row === undefined || line % lines.length === row))
      .map(({ text }) => text);
  // In HTML, a ">" that has been typed is no blockquote.
  const typed = (pieces) => pieces.map((piece) => (isHtml ? piece.replaceAll('>', '\0') : piece));
  const quote = typed(lines.flatMap((line, row) => [line, ...placed('between', row)])).join('\n');
  const text = [...typed(placed('above')), forms[form](quote), ...typed(placed('below'))].join('\n\n');
  return {
    source: message(isHtml ? html(asHtml(text).replaceAll('\0', '&gt;')) : plain(text)),
    own: [
      ...[...altered].map((row) => lines[row]),
      ...['above', 'between', 'below'].flatMap((place) => placed(place)),
    ],
  };
}

const read = async (source) => (await readReply(source, { ...sent, letters: [ours] })).text;
const squeezed = (text) => text.replace(/\s/g, '');
const ourLines = ours.split('\n').map(squeezed);
const countOf = (sign, text) => text.split(sign).length - 1;

it('loses no character that the student has added to any quoted form of our letter', () =>
  fc.assert(
    fc.asyncProperty(replies, async (reply) => {
      const { source, own } = written(reply);
      const text = await read(source);
      const kept = squeezed(text);
      const lines = own.flatMap((piece) => piece.split('\n')).map(squeezed);
      expect(lines.filter((line) => !kept.includes(line) && !ourLines.includes(line))).toEqual([]);
      // A piece may have been added twice. And either a quoted line or the student's copy of it may stay,
      // even wrapped.
      const all = lines.join('');
      expect([...new Set(all)].filter((sign) => countOf(sign, kept) < countOf(sign, all))).toEqual([]);
      expect(text).not.toMatch(/AQBvHCsOjUdK|aHR0c|Zk3fCq7Lm/);
    }),
    cases(600),
  ));

it('loses nothing that is typed into an attribution or a header block, or on a line next to one', () => {
  const introductions = [
    attribution,
    'On Mon, Mar 1, 2027 at 9:00 AM Ada Byron <\nhomework@school.example> wrote:',
    'Am 01.03.27 um 09:00 schrieb Ada Byron:',
    `${ada} schrieb am Mo., 1. März 2027, 09:00:`,
    `---- On Mon, 01 Mar 2027 09:00:00 +0000 ${ada} wrote ---`,
    block,
    block.replace(/_+/, '-----Original Message-----').replace('Lee\n', 'Lee <mia@home.example>\n'),
    `${block.replace('Subject', 'Cc: Pat <pat@home.example>\nSubject')}Importance: High`,
    block.replaceAll('\n', '\n\n'),
  ];
  // What could be part of a date, such as "on", cannot be told from it. Nor is a name known that only a copy has.
  const answers = fc.oneof(
    fc.stringMatching(/^[a-zA-Z]{0,5}q[xz]( [a-z0-9/]{1,8}){0,3}$/),
    fc.nat(9_999).map(String),
    fc.constantFrom('my answer is 7/8', '7/8', '3.14', '12:30', 'Paris', 'B', 'x = 3', '✓', '?', '+', '<'),
  );
  const labels = ['Importance:', 'Attachments:', 'Cc:', 'Date:', 'To:', 'A:', 'Subject:', ''];
  const lines = fc.oneof(
    fc.tuple(fc.constantFrom(...labels), answers).map((parts) => parts.join(' ').trim()),
    answers.map((answer) => `--- ${answer} ---`),
  );
  const gap = fc.constantFrom('\n', '\n\n');
  const edits = fc.oneof(
    fc.tuple(answers, fc.nat()).map(([own, place]) => (text) => {
      const places = [...text.matchAll(/(?<!Cc:|Pat) |^(?=.)|(?<=.)$/gm)];
      const { index } = places[place % places.length];
      const typed = `${text.slice(0, index)} ${own} ${text.slice(index)}`;
      const start = typed.lastIndexOf('\n', index) + 1;
      return [typed, typed.slice(start).split('\n', 1)[0]];
    }),
    fc.tuple(lines, gap).map(([own, between]) => (text) => [own + between + text, own]),
    fc.tuple(lines, gap).map(([own, between]) => (text) => [text.trimEnd() + between + own, own]),
  );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...introductions),
      edits,
      fc.boolean(),
      async (intro, edit, isMarked) => {
        const [typed, own] = edit(intro);
        const text = await read(message(plain(`${typed}\n\n${isMarked ? marked(ours) : ours}`)));
        expect(squeezed(text)).toContain(squeezed(own));
        expect(text).not.toContain('has sent you homework');
      },
    ),
    cases(600),
  );
});

it('leaves nothing of the quoted message around answers that are lines of their own', () => {
  const answers = fc.array(
    fc.record({
      where: fc.constantFrom('above', 'between', 'below'),
      text: fc.nat(99).map((number) => `It is ${number}/8`),
      line: fc.integer({ min: 4, max: 10 }),
    }),
    { maxLength: 3 },
  );
  return fc.assert(
    fc.asyncProperty(replies, answers, async (reply, additions) => {
      const rest = (await read(written({ ...reply, additions }).source)).replace(/It is \d+\/8/g, '');
      const other = { nested: `${attribution}>${earlier}`, 'under another message': block + earlier };
      expect(squeezed(rest)).toBe(squeezed(other[reply.form] ?? ''));
    }),
    cases(200),
  );
});
