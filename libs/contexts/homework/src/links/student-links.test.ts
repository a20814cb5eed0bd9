import { Secret } from '@chalkpost/config';
import { StudentLinks } from './student-links';

const links = new StudentLinks(new Secret('a secret that only these tests use'), 'https://school.example');
const link = {
  purpose: 'hand-in',
  instanceId: '6f1c2b0e-8d47-4a39-9c55-0b7e3d2a1f64',
  personId: 'c3a9e7d1-52b8-4f06-a1de-94c8b7605e23',
  generation: 2,
};
const token = 'AQBvHCsOjUdKOZxVC349Kh9kw6nn0VK4Twah3pTIt2BeIwAAAAIh0uxZSkl9g-6a8kx421L8';

it('keeps the layout of tokens that have been mailed', () => {
  expect(links.urlFor(link)).toBe(`https://school.example/s/${token}`);
  expect(links.read(token)).toEqual(link);
});

it('refuses a token with any one character changed, cut short, or signed by another installation', () => {
  for (let index = 0; index < token.length; index++) {
    expect(
      links.read(token.slice(0, index) + (token[index] === 'A' ? 'B' : 'A') + token.slice(index + 1)),
    ).toBeUndefined();
  }
  expect(links.read(token.slice(0, -1))).toBeUndefined();
  expect(new StudentLinks(new Secret('another secret'), '').read(token)).toBeUndefined();
});
