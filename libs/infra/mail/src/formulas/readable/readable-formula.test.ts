import { feedbackAsText, renderFeedback } from '../../feedback';

const tex = String.raw;
const text = (source) => feedbackAsText(`$${source}$`);

it.each([
  [tex`\frac{a+b}{c-d}`, '(a+b)/(c−d)'],
  [tex`\sqrt{x+1}`, '√(x+1)'],
  [tex`x^2 + 2x - 3 = 0`, 'x² + 2x − 3 = 0'],
  [tex`x^{n+1}`, 'x^(n+1)'],
  [tex`x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}`, 'x = (−b±√(b²−4ac))/(2a)'],
  [tex`2\frac{1}{2} + 1\,\tfrac34`, '2 1/2 + 1 3/4'],
  [tex`2\frac12 \times 3`, '(2 1/2) × 3'],
  [tex`2\frac{x}{3}`, '2(x/3)'],
  [tex`\frac12 x`, '(1/2)x'],
  [tex`\frac1{2x}`, '1/(2x)'],
  [tex`\frac{2x}{3}`, '2x/3'],
  [tex`\frac12 \div \frac34`, '(1/2) ÷ (3/4)'],
  [tex`\frac{\frac12}{3}`, '(1/2)/3'],
  [tex`\frac34\text{ cup}`, '3/4 cup'],
  [tex`\frac{\text{total distance}}{\text{time}}`, '(total distance)/time'],
  [tex`\frac{\sqrt3}{2}`, '(√3)/2'],
  [tex`\sqrt2 x + 3\sqrt2`, '(√2)x + 3√2'],
  [tex`\sqrt[3]{8} + 2\sqrt[n]{x} + \sqrt[k+1]{y}`, '∛8 + 2(ⁿ√x) + root(k+1, y)'],
  [tex`\left(\frac12\right)^2 + {x^2}^3 + x^{2^3}`, '(1/2)² + (x²)³ + x^(2³)'],
  [tex`a_k x^k + a_1 + 10^{-3}`, 'a_k x^k + a₁ + 10⁻³'],
  [tex`\frac{x^k}{2} + x^{\frac12}`, '(x^k)/2 + x^(1/2)'],
  [tex`-3 - (-x) \cdot -2`, '−3 − (−x) ⋅ −2'],
  [tex`2\sin^2 x + \log_2 8 + \cos(x)`, '2 sin² x + log₂ 8 + cos(x)'],
  [tex`\frac{\sin x}{x}`, '(sin x)/x'],
  [tex`f'(x) = 30^\circ`, 'f′(x) = 30°'],
  [tex`\sum_{i=1}^{n} i^2`, '∑_(i=1)^n i²'],
  [tex`\int_0^1 x\,dx`, '∫₀¹ x dx'],
  [tex`\lim_{x\to0} f(x)`, 'lim_(x→0) f(x)'],
  [tex`\begin{pmatrix}1&-2\\3&4\end{pmatrix}`, '(1, −2; 3, 4)'],
  [tex`\left[\begin{array}{cc|c}1&2&3\\4&5&6\end{array}\right]`, '[1, 2 | 3; 4, 5 | 6]'],
  [tex`|x| = \begin{cases}x, & \text{if } x>0\\-x & \text{else}\end{cases}`, '|x| = {x, if x > 0; −x, else}'],
  [tex`\binom{n+1}{k}`, '((n+1) choose k)'],
  [tex`0.\overline{36} + \bar x + \overline{AB} + 2\vec v`, '0.3̅6̅ + x̅ + overline(AB) + 2 vec(v)'],
  [tex`3 + \boxed{\phantom{0}} = \underline{\qquad}`, '3 + □ = ____'],
  [tex`\frac{\cancel{2}x}{\cancelto{1}{2}}`, 'cancel(2)x/cancel(2)¹'],
  [tex`\overset{a}{b} \overset{?}{=} \underbrace{1+1}_{2}`, 'overset(a, b) =^? underbrace(1+1)₂'],
  [tex`a \equiv b \pmod n`, 'a ≡ b (mod n)'],
  [tex`x \in \mathbb R, \quad x \ne 1{,}5`, 'x ∈ ℝ,\u2003x ≠ 1,5'],
  [tex`\ce{2H2 + O2 -> 2H2O}`, '2 H₂ + O₂ → 2 H₂O'],
  [tex`\ce{CaCO3 ->[heat] CaO + CO2}`, 'CaCO₃ →^(heat) CaO + CO₂'],
  [tex`\ce{^{14}_{6}C + SO4^2-}`, '¹⁴₆C + SO₄²⁻'],
  [tex`\ce{N2 + 3H2 <=> 2NH3}`, 'N₂ + 3 H₂ ⇌ 2 NH₃'],
  [tex`\ce{Fe^{III} + 2 ^1_1H}`, 'Fe^(III) + 2 ¹₁H'],
  [tex`3\sfrac14`, '3 1/4'],
  [tex`\pu{9.8 m/s^2}`, '9.8 m/s²'],
])('writes %s as %s', (source, readable) => {
  expect(text(source)).toBe(readable);
});

it.each([
  [tex`\begin{align} 2x &= 6 \\ x &= 3 \end{align}`, '2x = 6\nx = 3'],
  [tex`\begin{array}{r} 345 \\ +128 \\ \hline 473 \end{array}`, '345\n+128\n———\n473'],
  [tex`a = 1 \\ b = 2`, 'a = 1\nb = 2'],
  [tex`E = mc^2 \tag{1}`, 'E = mc²\u2003(1)'],
  [tex`\lim_{n\to\infty} \sum_{k=1}^{m} \frac1k`, 'lim_(n→∞) ∑_(k=1)^m (1/k)'],
])('gives each row of the displayed %s a line', (source, readable) => {
  expect(feedbackAsText(`$$${source}$$`)).toBe(readable);
});

it('raises and lowers in HTML what has no small characters, and escapes the rest', () => {
  expect(renderFeedback(tex`$x^2 < a_{k} e^{-x^k} \text{<b>}$`, { forMail: true })).toBe(
    '<span dir="ltr">x² &lt; a<sub>k</sub>e<sup>−x^k</sup>&lt;b&gt;</span>',
  );
});
