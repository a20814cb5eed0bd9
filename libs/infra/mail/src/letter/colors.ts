/** What WCAG asks of ordinary text. */
const READABLE = 4.5;
const [BLACK, WHITE] = ['#000000', '#ffffff'];
const STEPS = 50;

/** WCAG's ratio between two `#rrggbb` colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

/** Black or white. The better of the two is readable on any colour. */
export function textOn(background: string): string {
  return contrast(background, WHITE) >= contrast(background, BLACK) ? WHITE : BLACK;
}

/** The colour itself, or else the nearest darker or lighter one that can be read as text on `background`. */
export function readableOn(background: string, color: string): string {
  const furthest = textOn(background);
  for (let step = 0; step < STEPS; step++) {
    const shade = mix(color, furthest, step / STEPS);
    if (contrast(shade, background) >= READABLE) return shade;
  }
  return furthest;
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) =>
    Math.round(value + share * ((target[index] ?? 0) - value)),
  );
  return `#${Buffer.from(mixed).toString('hex')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function channels(color: string): number[] {
  return [...Buffer.from(color.slice(1), 'hex')];
}
