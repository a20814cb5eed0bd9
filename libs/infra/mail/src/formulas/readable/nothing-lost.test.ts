import fc from 'fast-check';
import { feedbackAsText, renderFeedback } from '../../feedback';

const tex = String.raw;

const SHAPES = [
  ...[
    tex`\frac{#}{#}`,
    tex`\binom{#}{#}`,
    tex`{#\atop #}`,
    tex`\sqrt{#}`,
    tex`\sqrt[{#}]{#}`,
    tex`\left(#\right)`,
  ],
  ...[
    '{#}^{#}',
    '{#}_{#}',
    '{#}_{#}^{#}',
    '{}^{#}{#}',
    tex`\prescript{#}{#}{#}`,
    '# + #',
    '#, #',
    '[#)',
    '|#|',
  ],
  ...[tex`\sum_{#}^{#} #`, tex`\int_{#}^{#} #`, tex`\lim_{#} #`, tex`\sin{#}`, tex`\left.#\right|_{#}`],
  ...[
    tex`\overline{#}`,
    tex`\underline{#}`,
    tex`\vec{#}`,
    tex`\hat{#}`,
    tex`\boxed{#}`,
    tex`\cancelto{#}{#}`,
  ],
  ...[tex`\overbrace{#}^{#}`, tex`\underbrace{#}_{#}`, tex`\overset{#}{#}`, tex`\underset{#}{#}`],
  ...[
    tex`\xrightarrow[{#}]{#}`,
    tex`\textcolor{red}{#}`,
    tex`\mathllap{#}`,
    tex`\mathop{#}`,
    tex`\longdiv{#}`,
  ],
  ...[
    tex`\begin{bmatrix}#&#\\{#}&#\end{bmatrix}`,
    tex`\begin{cases}#&#\\{#}\end{cases}`,
    tex`\substack{#\\{#}}`,
  ],
  ...[
    tex`\begin{aligned}#&=#\\&=#\end{aligned}`,
    tex`\begin{array}{r|l}#&#\\\hline #\end{array}`,
    tex`\text{$#$}`,
  ],
];

const filled = (depth) =>
  depth === 0
    ? fc.constantFrom(...'αβγδζηλμξπ')
    : fc.constantFrom('#', ...SHAPES).chain((shape) => {
        const holes = shape.match(/#/g).map(() => fc.oneof(filled(0), filled(depth - 1)));
        return fc
          .tuple(...holes)
          .map((parts) => parts.reduce((text, part) => text.replace('#', () => part), shape));
      });

it('keeps every letter of a formula, as often as it was typed, in both parts of a mail', () => {
  const letters = (text) => text.match(/[α-π]/g).sort();
  const property = fc.property(filled(3), (source) => {
    const text = `$$${source} $$`;
    for (const shown of [feedbackAsText(text), renderFeedback(text, { forMail: true })]) {
      expect(shown).not.toMatch(/[\\$]/);
      expect(letters(shown)).toEqual(letters(source));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const VARIABLES = { x: 1.3, y: 0.7 };
const leaf = fc.constantFrom(['x', 1.3], ['y', 0.7], ['2', 2], ['13', 13], [tex`2\frac{3}{4}`, 2.75]);
const group = ([source]) => (/^(\w|\d+)$/.test(source) ? source : tex`\left(${source}\right)`);
const factor = ([source]) =>
  /^\\(frac|sqrt)\{.*\}$/.test(source) && !/[+-]|\\times/.test(source) ? source : group([source]);
const OPERATIONS = [
  (a, b) => [`${a[0]} + ${b[0]}`, a[1] + b[1]],
  (a, b) => [`${a[0]} - ${factor(b)}`, a[1] - b[1]],
  (a, b) => [tex`${factor(a)} \times ${factor(b)}`, a[1] * b[1]],
  (a, b) => [tex`\frac{${a[0]}}{${b[0]}}`, a[1] / b[1]],
  (a, b) => [`${group(a)}^{${b[0]}}`, a[1] ** b[1]],
  (a) => [tex`\sqrt{${a[0]}}`, Math.sqrt(a[1])],
  (a) => [`${factor(a)} y`, a[1] * 0.7],
  (a, b) => [tex`x \frac{${a[0]}}{${b[0]}}`, (1.3 * a[1]) / b[1]],
];
const sum = (depth) =>
  depth === 0
    ? leaf
    : fc.oneof(
        leaf,
        ...Array(3).fill(
          fc
            .tuple(fc.constantFrom(...OPERATIONS), sum(depth - 1), sum(depth - 1))
            .map(([make, a, b]) => make(a, b)),
        ),
      );

/** Reads as a pupil might, who takes a slash or a root to cover all the factors that follow it. */
function valueOf(text) {
  const plain = text.replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^(${digits.normalize('NFKC')})`);
  const tokens = plain.match(/\d+ \d+\/\d+|\d+|\S/g);
  const take = (sign) => tokens[0] === sign && tokens.shift();
  const primary = () => {
    if (take('√')) return Math.sqrt(tokens[0] === '(' ? primary() : factors());
    if (take('(')) return [terms(), take(')')][0];
    const token = tokens.shift();
    const [whole, above = 0, below = 1] = token.split(/[ /]/).map(Number);
    return VARIABLES[token] ?? whole + above / below;
  };
  const factors = () => {
    let value = 1;
    do value *= [primary()].map((base) => (take('^') ? base ** primary() : base))[0];
    while (/^[\w(√]/.test(tokens[0] ?? ''));
    return value;
  };
  const product = () => {
    const value = factors();
    return take('×') ? value * product() : take('/') ? value / product() : value;
  };
  const terms = () => {
    let value = product();
    for (let sign; (sign = take('+') || take('−'));) value += sign === '+' ? product() : -product();
    return value;
  };
  return terms();
}

it('writes a sum so that it is read with the value that it had', () => {
  const property = fc.property(sum(3), ([source, value]) => {
    fc.pre(Number.isFinite(value) && Math.abs(value) > 1e-6);
    expect(valueOf(feedbackAsText(`$$${source}$$`)) / value).toBeCloseTo(1, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
