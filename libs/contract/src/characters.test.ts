import { firstCharacters, isLongerThan, isShorterThan, tidied } from './characters';
import { limits } from './limits';

it('counts an emoji as one character', () => {
  expect(isLongerThan('😀'.repeat(100), 100)).toBe(false);
  expect(isLongerThan('😀'.repeat(101), 100)).toBe(true);
  expect(isShorterThan('😀'.repeat(7), 8)).toBe(true);
  expect(isShorterThan('😀'.repeat(8), 8)).toBe(false);
});

it('never cuts a character in half', () => {
  expect(firstCharacters('a😀😀', 2)).toBe('a😀');
  expect(firstCharacters('a😀', 2)).toBe('a😀');
});

it('trims a short field, and a long one only if it is blank', () => {
  expect(tidied(' Mia ', limits.name)).toBe('Mia');
  expect(tidied('  print(1)\n', limits.text)).toBe('  print(1)\n');
  expect(tidied(' \n', limits.text)).toBe('');
});
