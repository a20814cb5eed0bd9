import { formatScore, percentOf, readScore, scoreFault } from './scores';

describe('readScore', () => {
  it.each([
    ['7', { score: 7 }],
    [' 0 ', { score: 0 }],
    ['7,5', { score: 7.5 }],
    ['.5', { score: 0.5 }],
    ['7/10', { score: 7, outOf: 10 }],
    ['7.5 / 12,5', { score: 7.5, outOf: 12.5 }],
    ['7 out of 10', { score: 7, outOf: 10 }],
    ['70%', { score: 70, outOf: 100 }],
    ['７０ ％', { score: 70, outOf: 100 }],
  ])('reads %j', (typed, read) => {
    expect(readScore(typed)).toEqual(read);
  });

  it.each(['', 'B+', '-1', '7/', '/10', '7/0', '7/10%', '1e3', '7 5', '1.2.3', '7½', '2²', '0x10'])(
    'does not read %j',
    (typed) => {
      expect(readScore(typed)).toBeUndefined();
    },
  );
});

describe('scoreFault', () => {
  it.each(['', ' 7,5 ', '7.125', '0,125', '1000', '10.00', '8/10', '100%'])('takes %j', (typed) => {
    expect(scoreFault(typed, null)).toBeUndefined();
  });

  it.each(['1,000', '1.000', '2,500', '2.500', '7,125', '5/1,000'])(
    'refuses %s, which could be thousands',
    (typed) => {
      expect(scoreFault(typed, null)).toMatch(/could mean \d{4} or \d/);
    },
  );

  it.each(['1 000', '1,000.5', '1e2', '0x10', '-1', '1001', '5/1001'])('refuses %s', (typed) => {
    expect(scoreFault(typed, null)).toMatch(/Enter a number/);
  });

  it('holds a score to the maximum that was typed, or else to the homework’s', () => {
    expect(['11', '11/10', '101%', '15/20'].map((typed) => scoreFault(typed, 10))).toEqual([
      '11 is more than the maximum of 10',
      '11 is more than the maximum of 10',
      '101 is more than the maximum of 100',
      undefined,
    ]);
  });
});

it('shows a score out of its maximum, or bare', () => {
  expect([formatScore(7, 10), formatScore(7.5, null), formatScore(0.1 + 0.2, 1)]).toEqual([
    '7 / 10',
    '7.5',
    '0.3 / 1',
  ]);
});

it('gives a percentage only with a score and a maximum', () => {
  expect([percentOf(88, 110), percentOf(2, 3), percentOf(0, 5)]).toEqual([80, 66.67, 0]);
  expect([percentOf(7, null), percentOf(null, 10), percentOf(0, 0)]).toEqual([null, null, null]);
});
