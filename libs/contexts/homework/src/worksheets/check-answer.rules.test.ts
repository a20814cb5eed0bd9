import { cases } from '@chalkpost/testing';
import fc from 'fast-check';
import { checkAnswer, keyFault, sameAnswerText } from './check-answer.rules';

const verdicts = (kind, key, answers) =>
  Object.fromEntries(answers.map((answer) => [answer, checkAnswer({ kind }, key, [answer])]));

const judges = (kind, key, expected) => {
  const pairs = Object.entries(expected).flatMap(([verdict, answers]) =>
    answers.map((each) => [each, verdict]),
  );
  const answers = pairs.map(([answer]) => answer);
  expect(verdicts(kind, Array.isArray(key) ? { accepted: key } : key, answers)).toEqual(
    Object.fromEntries(pairs),
  );
};

describe('a number', () => {
  it('is compared by value, however it is typed', () => {
    judges('number', ['3.5'], {
      right: [
        '3,5',
        '3.50',
        '7/2',
        '7 / 2',
        '14/4',
        '3 1/2',
        '3½',
        '3 ½',
        '3¹⁄₂',
        '7⁄2',
        '+3.5',
        '03.5',
        '3.5.',
        '35e-1',
        '３．５',
        '٣٫٥',
        '३.५',
        '\u200f3.5\u00a0',
      ],
      wrong: ['35', '-3.5', '3', '3.51', '2/7', '3 1/4', '0'],
    });
    judges('number', ['-1.5'], {
      right: ['−1,5', '–1.5', '—1.5', '‑1.5', '－1.5', '⁻1.5', 'ー１．５', '- 1.5', '-1 1/2', '-1½', '-3/2'],
      wrong: ['1.5', '-0.5'],
    });
    judges('number', ['1/2'], { right: ['.5', ',5', '½', '0,500'] });
    judges('number', ['0'], { right: ['-0', '0/5', '0,000'], unsure: ['0/0'] });
  });

  it('goes to the teacher if it is not one plain number', () => {
    judges('number', ['3.5'], {
      unsure: [
        '3.5 cm',
        '3.5%',
        '£3.50',
        'x = 3.5',
        'three',
        '3 + 0.5',
        '3 or 4',
        '3 5',
        '3, 5',
        '3-1/2',
        '31/2',
        '3 5/2',
        '7/0',
        '3.5.1',
        '3.5...',
        '--3.5',
        '±3.5',
        '3·5',
        '1e9999',
        '9'.repeat(400),
        '?',
      ],
    });
    judges('number', ['22'], { unsure: ['2²'] });
    judges('number', ['15.5'], { right: ['31/2'], wrong: ['3½'] });
  });

  it('may have its thousands grouped', () => {
    judges('number', ['1234567.5'], {
      right: [
        '1 234 567,5',
        '1\u202f234\u202f567.5',
        '1’234’567.5',
        '1,234,567.5',
        '1.234.567,5',
        '12,34,567.5',
      ],
      unsure: ['1,234,567,5', '1 23 4567.5'],
    });
  });

  it('is wrong only if both readings of "1,500" are, and is not right on a guess', () => {
    judges('number', ['1500'], {
      right: ['1 500', '1,500.0'],
      unsure: ['1,500', '1.500'],
      wrong: ['1,400', '1.5'],
    });
    judges('number', ['1.5'], { unsure: ['1,500', '1.500'], wrong: ['1500'] });
    judges('number', ['1.125'], { right: ['1.125', '9/8', '1,1250'], unsure: ['1,125', '1125'] });
    judges('number', ['9/8'], { right: ['1.125', '1,125'], wrong: ['1125'] });
  });

  it('is right up to the very edge of the tolerance', () => {
    judges(
      'number',
      { accepted: ['0.3'], tolerance: 0.1 },
      { right: ['0.4', '0,2', '1/3'], wrong: ['0.4000000000000000001', '0.19'] },
    );
    judges('number', { accepted: ['3.14'], tolerance: 0.01 }, { right: ['3.142', '3,142', '22/7'] });
    judges('number', { accepted: ['1'], tolerance: 1e-7 }, { right: ['1.0000001'], wrong: ['1.0000002'] });
    judges('number', ['9007199254740993'], { wrong: ['9007199254740992'] });
  });

  it('goes to the teacher if it is rounded and no tolerance says how far', () => {
    judges('number', ['2/3'], { unsure: ['0.7', '0.67', '0.66', '0,6667'], wrong: ['1', '0.5', '0.68'] });
    judges('number', ['0.33'], { unsure: ['1/3'] });
    judges('number', { accepted: ['2/3'], tolerance: 0.001 }, { wrong: ['0.67'] });
  });

  it('matches as text what the teacher has accepted as it was typed', () => {
    judges('number', ['3.5', '3.5 cm'], { right: ['3.5CM', '7/2'], unsure: ['3.5 m'], wrong: ['4'] });
    judges('number', ['1000', '1,000'], { right: ['1,000'], unsure: ['1', '1.000'] });
    judges('number', ['3.5 cm'], { right: ['3.5 cm'], unsure: ['3.5', '4'] });
  });
});

describe('a short text', () => {
  it('ignores case, spacing, invisible characters and a final stop', () => {
    judges('short', ['New York'], {
      right: ['new york', ' NEW   YORK. ', 'newyork', 'New\u00a0Yo\u200brk', 'Ｎｅｗ York'],
    });
    judges('short', ['Straße', 'İzmir', 'ılık', 'οδός', 'café', "l'eau"], {
      right: ['STRASSE', 'STRAẞE', 'izmir', 'ILIK', 'ΟΔΌΣ', 'cafe\u0301', 'l’eau'],
    });
    judges('short', ['x + 1'], { right: ['x+1'] });
  });

  it('is wrong if it is clearly something else, and goes to the teacher if it is near', () => {
    judges('short', ['Paris'], {
      wrong: ['London', 'Lyon', '42', 'I don’t know', '?'],
      unsure: ['Pariss', 'Prais', 'Pâris', 'Paris!', '"Paris"', 'It is Paris', 'not Paris'],
    });
    judges('short', ['the Pacific Ocean'], {
      unsure: ['Pacific', 'Ocean, Pacific'],
      wrong: ['the Atlantic Ocean'],
    });
    judges('short', ['photosynthesis'], { unsure: ['fotosinthesis'], wrong: ['respiration'] });
    judges('short', ['Au'], { wrong: ['Ag'] });
    judges('short', ['CO', 'B'], { unsure: ['\u0421\u041e', '\u0392'] });
    judges('short', ['<'], { wrong: ['>'], unsure: ['3 < 4'] });
    judges('short', ['x²'], { unsure: ['x2', 'x^2'] });
  });

  it('leaves the same number in another form to the teacher', () => {
    judges('short', ['12'], {
      right: ['12.'],
      unsure: ['1 2', '12.0', '24/2', 'twelve'],
      wrong: ['13', '120'],
    });
    judges('short', ['twelve'], { unsure: ['12'] });
    judges('short', ['2 apples'], { unsure: ['two apples'], wrong: ['3 pears'] });
    judges('short', ['sixty days'], { unsure: ['60 days'] });
    judges('short', ['3rd'], { unsure: ['third'] });
    judges('short', ['0.5 m'], { unsure: ['1/2 m', '½ m'], wrong: ['3/4 m'] });
    judges('short', ['2x'], { unsure: ['x*2'], wrong: ['2y'] });
    judges('short', ['stone'], { wrong: ['42'] });
  });
});

describe('a choice', () => {
  const options = ['a', 'A', 'b', 'c'];
  const check = (kind, accepted, values) => checkAnswer({ kind, options }, { accepted }, values);

  it('is right if it is among the accepted, letter for letter', () => {
    expect([['a'], ['b'], ['A']].map((values) => check('choice', ['a', 'b'], values))).toEqual([
      'right',
      'right',
      'wrong',
    ]);
  });

  it('of several must be exactly the accepted set', () => {
    expect(
      [['b', 'a'], ['a'], ['a', 'b', 'c']].map((values) => check('multiple', ['a', 'b'], values)),
    ).toEqual(['right', 'wrong', 'wrong']);
  });

  it('goes to the teacher once its option is gone, or if there is no key', () => {
    expect(check('choice', ['a'], ['gone'])).toBe('unsure');
    expect(check('multiple', ['a'], ['a', 'gone'])).toBe('unsure');
    expect(check('choice', [], ['a'])).toBe('unsure');
  });
});

describe('equal answers', () => {
  const groups = (kind, answers) =>
    new Set(answers.map((answer) => sameAnswerText(kind, [answer].flat()))).size;

  it('are one group', () => {
    expect(groups('number', ['0.75', '3/4', '75/100', '¾', ',750'])).toBe(1);
    expect(groups('long', ['It  is\nhot.', 'it is hot'])).toBe(1);
    expect(groups('long', ['It is hot', 'It is hot!', 'It is höt'])).toBe(3);
    expect(
      groups('multiple', [
        ['a', 'b'],
        ['b', 'a'],
      ]),
    ).toBe(1);
    expect(groups('multiple', [['a', 'b'], ['a,b']])).toBe(2);
  });

  it('get the same verdict under every key, and are right once one of them is accepted', () => {
    const pieces = [
      ...'01125 ,./-eaA',
      '500',
      '125',
      '1/2',
      '½',
      '²',
      'ß',
      'ss',
      'İ',
      '\u0301',
      '\u200b',
      '１',
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
      .map((all) => all.join(''));
    for (const kind of ['number', 'short']) {
      const byGroup = new Map();
      for (const answer of new Set(fc.sample(text, cases(6_000)))) {
        const same = sameAnswerText(kind, [answer]);
        byGroup.set(same, [...(byGroup.get(same) ?? []), answer]);
      }
      const shared = fc.constantFrom(...[...byGroup.values()].filter((group) => group.length > 1));
      const key = fc.record({
        accepted: fc.array(text, { minLength: 1, maxLength: 3 }),
        tolerance: fc.constantFrom(0, 0.5, 10),
      });
      fc.assert(
        fc.property(shared, key, (group, anyKey) => {
          expect(new Set(Object.values(verdicts(kind, anyKey, group))).size).toBe(1);
          judges(kind, [group[0]], { right: group });
        }),
        cases(600),
      );
    }
  });
});

it('refuses a key that cannot be checked against, and says how to mend it', () => {
  const fault = (kind, ...accepted) => keyFault({ kind, options: ['a', 'b'] }, { accepted });
  expect(fault('number', '3.5 cm')).toMatch(/"3.5 cm" is not a number.*put any unit in the question/);
  expect(fault('number', '1,500')).toBe('The answer "1,500" can be read in two ways. Write 1500 or 1.5');
  expect(fault('number', '5', '1.000')).toMatch(/Write 1000 or 1$/);
  expect(fault('choice', 'c')).toMatch(/"c" is not one of the options/);
  expect(fault('short', '\u200b')).toMatch(/blank/);
  expect([fault('number'), fault('number', '3.142', '-1 1/2', '0,125'), fault('multiple', 'a', 'b')]).toEqual(
    [undefined, undefined, undefined],
  );
});
