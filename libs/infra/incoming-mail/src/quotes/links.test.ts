import { letter, marked, sent } from '../mail.test-kit';
import { filters } from './filters.test-kit';
import { hidePersonalLinks } from './links';
import { withoutQuotes } from './without-quotes';

const token = `AQB${'x-Y_z9'.repeat(7)}QAAAAB${'k_3-Pq'.repeat(3)}sig`;
const link = `${sent.origin}/s/${token}`;
const worksheet = 'https://maths.example/half-sums_2';
const ours = {
  ...sent,
  letters: [`${letter}See ${worksheet}.`, letter.replace(/:\n(https\S+)/, ' <$1>')],
};
const strip = (text) => withoutQuotes(text, ours);
const under = (quote) => `Done\n\nOn 01/03/2027 09:00, Ada Byron wrote:\n${marked(quote)}`;

describe.each(Object.entries(filters))('through %s', (name, filter) => {
  it.each([
    ['on its own line', `:\n${filter(link)}`],
    ['after its label', `<${filter(link)}>`],
    ['under its label', `\n<${filter(link)}>`],
    ['after its address', `:\n${link}<${filter(link)}>`],
    ['broken over lines', `\n${`<${filter(link)}>`.replace(/.{40}(?!>?$)/g, '$&\n')}`],
  ])('the personal link goes with the letter, %s', (_where, written) => {
    expect(strip(under(letter.replace(/:\nhttps\S+/, () => written)))).toBe('Done');
  });

  it('the teacher’s link goes with the letter, and the student’s stays', () => {
    const own = filter('https://docs.example/d/1');
    const quote = `${letter.replace('____.', () => `____.\n${own}`)}See ${filter(worksheet)}.`;
    expect(strip(under(quote))).toBe(`Done\n\n${own}`);
  });

  it('a whole message shows the token in no form, and keeps other links', () => {
    const shown = (text) => hidePersonalLinks(`See\n> ${text}\n\nand ${filter(worksheet)}`, sent.origin);
    // With neither a token nor a bracket, nothing shows where a broken link ends.
    const broken = (name === 'Mimecast' ? `<${filter(link)}>` : filter(link)).replace(
      /.{70}(?=.)/g,
      '$&\n> ',
    );
    for (const written of [filter(link), broken]) {
      const [ourPart, rest] = shown(written).split('\n\n');
      if (name !== 'a click counter') expect(ourPart).toMatch(/\[(token hidden|personal link)\]/);
      expect(ourPart.replace(/[\s>]/g, '')).not.toMatch(/Pq|aHR0c|LVBx|1QcW|tUHF|Zk3fCq7Lm/);
      expect(rest).toBe(`and ${filter(worksheet)}`);
    }
  });

  it('the personal link is hidden in a line that stays', () => {
    expect(strip(`Open and hand in <${filter(link)}> is broken`)).toBe(
      'Open and hand in [personal link] is broken',
    );
    if (name !== 'a click counter') expect(strip(`Is it ${filter(link)}?`)).toBe('Is it [personal link]?');
  });
});

it('hides a link from before the site moved, or through a filter that it does not know', () => {
  expect(strip(`https://old.example/s/${token}`)).toBe('[personal link]');
  expect(strip(`https://gate.example/?to=${encodeURIComponent(link)}`)).toBe('[personal link]');
});

it('keeps what is typed straight after the link, or under it', () => {
  expect(strip(`${link}3/4`)).toBe('[personal link]3/4');
  expect(strip(`${link.slice(0, 70)}\n${link.slice(70)}\nx=5`)).toBe('[personal link]\nx=5');
});

it('keeps a link that the student has put in place of ours', () => {
  expect(strip(under(letter.replace(/https\S+/, 'https://docs.example/s/1')))).toBe(
    'Done\n\nhttps://docs.example/s/1',
  );
});
