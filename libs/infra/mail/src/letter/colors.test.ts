import { contrast, readableOn, textOn } from './colors';

const levels = ['00', '33', '66', '77', '99', 'cc', 'ff'];
const colors = levels.flatMap((red) =>
  levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)),
);

it('measures contrast as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
  expect(contrast('#ff0000', '#ffffff')).toBeCloseTo(4);
});

it('keeps text readable on any colour, and in any colour on a light or a dark page', () => {
  const worst = (ratio) => Math.min(...colors.map(ratio));
  expect(worst((color) => contrast(textOn(color), color))).toBeGreaterThanOrEqual(4.5);
  for (const page of ['#faf8f3', '#1e221e'])
    expect(worst((color) => contrast(readableOn(page, color), page))).toBeGreaterThanOrEqual(4.5);
});

it('changes a colour no more than it must', () => {
  expect(readableOn('#faf8f3', '#23604a')).toBe('#23604a');
  expect(contrast(readableOn('#faf8f3', '#ffff00'), '#faf8f3')).toBeLessThan(5);
});
