import { checkScore, scoreIn } from './review-values';

it.each([
  ['', null],
  [' 7,5 ', 7.5],
  ['7.125', 7.125],
  ['0,125', 0.125],
  ['1000', 1000],
  ['10.00', 10],
])('takes the score "%s"', (typed, score) => {
  expect([checkScore(typed), scoreIn(typed)]).toEqual([true, score]);
});

it.each(['1,000', '1.000', '2,500', '2.500', '7,125'])('refuses %s, which could be thousands', (typed) => {
  expect(checkScore(typed)).toMatch(/could mean \d{4} or \d/);
});

it.each(['1 000', '1,000.5', '1e2', '0x10', '8/10', '-1', '1001'])('refuses %s', (typed) => {
  expect(checkScore(typed)).toMatch(/Enter a number/);
});
