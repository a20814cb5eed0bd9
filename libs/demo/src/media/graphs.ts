import { Canvas, type Point } from './canvas';

const SQUARE = 40;
const [COLUMNS, ROWS] = [20, 15];

export function emptyAxes(): File {
  return squaredPaper([9, 5]).sheet.toPng('Axes to print.png');
}

export function straightLines(variation: number): File {
  const { sheet, at } = squaredPaper([7 + Math.floor(variation * 5), 5]);
  const plots = [
    { ink: 'blue', y: (x: number): number => 2 * x + 1, from: -2.5, to: 4 },
    { ink: 'red', y: (x: number): number => 4 - x, from: -4, to: 7 },
  ] as const;
  for (const { ink, y, from, to } of plots) {
    sheet.line(at(from, y(from)), at(to, y(to)), ink);
    for (const x of [-2, 0, 3]) sheet.dot(at(x, y(x)), ink, 5);
  }
  sheet.dot(at(1, 3), 'pencil', 7);
  return sheet.toPng(photoName(variation));
}

export function barChart(variation: number): File {
  const { sheet, at } = squaredPaper([2, 2]);
  const others = [2, 5, 1, 4];
  const counts = others.map((_, bar) => others[(bar + Math.floor(variation * 4)) % 4] ?? 0);
  counts.splice(1, 0, 7 + Math.floor(variation * 3));
  counts.forEach((count, bar) => {
    const [left, right] = [1 + 3 * bar, 3 + 3 * bar];
    const ink = (['green', 'blue', 'red'] as const)[(bar + Math.floor(variation * 9)) % 3] ?? 'green';
    for (let y = 0; y < count - 0.1; y += 0.2) sheet.line(at(left, y), at(right, y + 0.2), ink);
    sheet.line(at(left, 0), at(left, count), 'pencil');
    sheet.line(at(left, count), at(right, count), 'pencil');
    sheet.line(at(right, count), at(right, 0), 'pencil');
  });
  return sheet.toPng(photoName(variation));
}

export function coolingCurve(variation: number): File {
  const { sheet, at } = squaredPaper([2, 2]);
  const heat = (x: number): number => 3 + (7 + 2 * variation) * Math.exp(-x / (4 + 3 * variation));
  for (let x = 0; x < 15; x += 0.25) sheet.line(at(x, heat(x)), at(x + 0.25, heat(x + 0.25)), 'blue');
  for (let x = 0; x <= 15; x += 1.5) sheet.dot(at(x, heat(x) + 0.2 * Math.sin(x * 40 * variation)), 'red', 5);
  return sheet.toPng(photoName(variation));
}

/** `at` counts in squares from the origin. */
function squaredPaper([left, bottom]: Point): { sheet: Canvas; at: (x: number, y: number) => Point } {
  const sheet = new Canvas(COLUMNS * SQUARE, ROWS * SQUARE);
  const at = (x: number, y: number): Point => [(left + x) * SQUARE, (bottom + y) * SQUARE];
  for (let x = 0; x < sheet.width; x += SQUARE) sheet.line([x, 0], [x, sheet.height], 'grid', 0.6);
  for (let y = 0; y < sheet.height; y += SQUARE) sheet.line([0, y], [sheet.width, y], 'grid', 0.6);
  sheet.line(at(1 - left, 0), at(COLUMNS - 1 - left, 0), 'pencil');
  sheet.line(at(0, 1 - bottom), at(0, ROWS - 1 - bottom), 'pencil');
  return { sheet, at };
}

function photoName(variation: number): string {
  return `IMG_${1000 + Math.floor(variation * 9000)}.png`;
}
