import { inkLimits, inkSizeOf, rotatedPoint, rotatedSize, rotations, unrotatedPoint } from './ink';
import { noteLayout } from './ink-shapes';

const size = { width: 1500, height: 2000 };
const note = (text, points = [100, 100], rotation = 0) => ({
  kind: 'note',
  color: 'red',
  text,
  points,
  rotation,
});
const linesOf = (ink) => noteLayout(ink, size).lines.map(({ text }) => text);

it('takes the top left corner round the page, clockwise', () => {
  expect(rotations.map((rotation) => rotatedPoint([0, 0], size, rotation))).toEqual([
    [0, 0],
    [2000, 0],
    [1500, 2000],
    [0, 1500],
  ]);
});

it.each(rotations)('finds a point again after a rotation by %d', (rotation) => {
  expect(unrotatedPoint(rotatedPoint([120, 700], size, rotation), size, rotation)).toEqual([120, 700]);
});

it('measures small and large photos alike, and a strip within the limits', () => {
  expect([inkSizeOf({ width: 3, height: 4 }), inkSizeOf({ width: 3000, height: 4000 })]).toEqual([
    size,
    size,
  ]);
  expect(inkSizeOf({ width: 1, height: 60_000 })).toEqual({ width: 1, height: inkLimits.side });
});

it('breaks a note at spaces, at line breaks, and within a word that is too long', () => {
  expect(linesOf(note('Find a common denominator first\nGood', [1400, 0]))).toEqual([
    'Find a common',
    'denominator',
    'first',
    'Good',
  ]);
  expect(linesOf(note('分'.repeat(30)))).toEqual(['分'.repeat(22), '分'.repeat(8)]);
});

it.each(rotations)('keeps a note in any corner on a page that is rotated by %d', (rotation) => {
  const { width, height } = rotatedSize(size, rotation);
  for (const corner of [
    [0, 0],
    [1500, 0],
    [0, 2000],
    [1500, 2000],
  ]) {
    const { box } = noteLayout(note('word '.repeat(60), corner, rotation), size);
    expect(
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
    ).toBeGreaterThanOrEqual(0);
  }
});
