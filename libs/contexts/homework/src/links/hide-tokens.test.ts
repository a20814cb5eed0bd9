import { Secret } from '@chalkpost/config';
import { hideTokens } from '@chalkpost/mail';
import fc from 'fast-check';
import { ReplyAddresses } from './reply-addresses';
import { StudentLinks } from './student-links';

const secret = new Secret('a secret that is long enough for this test');
const links = new StudentLinks(secret, 'https://chalkpost.example');
const addresses = new ReplyAddresses(secret, 'ada@school.example');

const student = fc.record({ instanceId: fc.uuid(), personId: fc.uuid(), generation: fc.nat(65_535) });
const purpose = fc.constantFrom('hand-in', 'view', 'unsubscribe', 'unsubscribe-guardian');
const wrap = fc.constantFrom('', '\n', '\r\n> > ', ' \r\n', '=\r\n');

it('hides every link and reply address, also where it is wrapped or inside another link', () => {
  fc.assert(
    fc.property(student, purpose, wrap, fc.nat(40), (student, purpose, wrap, place) => {
      const [link, address] = [links.urlFor({ ...student, purpose }), addresses.addressFor(student)];
      const wrapped = (text, at) => text.slice(0, at) + wrap + text.slice(at);
      expect(hideTokens(`See ${wrapped(link, -1 - place)}/files, or ${wrapped(address, 5 + place)}.`)).toBe(
        'See https://chalkpost.example/s/[token hidden]/files, or ada+[token hidden]@school.example.',
      );
      expect(hideTokens(encodeURIComponent(`${link}&${address.toUpperCase()}`))).toBe(
        'https%3A%2F%2Fchalkpost.example%2Fs%2F[token hidden]%26ADA%2B[token hidden]%40SCHOOL.EXAMPLE',
      );
    }),
    { seed: 8 },
  );
});

it('hides a token whose signs a filter has escaped', () => {
  fc.assert(
    fc.property(student, purpose, wrap, fc.nat(70), (student, purpose, wrap, place) => {
      const token = links.urlFor({ ...student, purpose }).slice(-72);
      for (const [before, sign] of [
        ['u=https-3A__chalkpost.example_s_', '-'],
        ['%2Fs%2F', '%'],
        ['%252Fs%252F', '%25'],
      ]) {
        const escaped = token.replace(/[-_]/g, (found) => sign + (found === '-' ? '2D' : '5F'));
        const text = sign === '%25' ? escaped : escaped.slice(0, place) + wrap + escaped.slice(place);
        expect(hideTokens(`${before}${text}&d=1`).replace(wrap, '')).toBe(`${before}[token hidden]&d=1`);
      }
    }),
    { seed: 8 },
  );
});

it('leaves other text as it is', () => {
  const text = `AQA exam board: https://docs.example/s/AQA${'x1_-'.repeat(30)}\nmia+algebra@home.example`;
  expect(hideTokens(text)).toBe(text);
});
