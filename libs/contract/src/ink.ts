export const inkKinds = ['pen', 'highlighter', 'note'] as const;

export const inkColors = {
  red: '#d21f1f',
  blue: '#1552c9',
  green: '#12793b',
  black: '#1c201e',
  yellow: '#ffd900',
} as const;

export type InkColor = keyof typeof inkColors;

/** Clockwise, in degrees. */
export const rotations = [0, 90, 180, 270] as const;

export type Rotation = (typeof rotations)[number];

export interface PageSize {
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

/** A stroke or a note. */
export interface Ink {
  id: string;
  kind: (typeof inkKinds)[number];
  color: InkColor;
  /** x, y, x, y… on the page before any rotation, so that rotating moves no ink. A note has one point. */
  points: number[];
  text?: string;
  /** The page's rotation when the note was written, at which it reads upright. */
  rotation?: Rotation;
}

/** What one action does to one page. */
export interface InkChange {
  add?: Ink[];
  remove?: string[];
  rotation?: Rotation;
}

/** Totals are for one student's part in one homework. */
export const inkLimits = {
  side: 20_000,
  pageNumber: 10_000,
  pictureBytes: 3 * 1024 * 1024,
  strokePoints: 2_000,
  note: 500,
  onPage: 1_000,
  pages: 100,
  feedbackFiles: 20,
  recordingSeconds: 600,
} as const;

const PAGE_AREA = 3_000_000;

/** Every page gets the same area, so that a pen is as thick on a small photo as on a large one. */
export function inkSizeOf({ width, height }: PageSize): PageSize {
  const scale = Math.min(Math.sqrt(PAGE_AREA / (width * height)), inkLimits.side / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export function rotatedSize({ width, height }: PageSize, rotation: Rotation): PageSize {
  return rotation % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** Where a point of the page lies once the page is rotated. */
export function rotatedPoint([x, y]: Point, { width, height }: PageSize, rotation: Rotation): Point {
  const turned: Record<Rotation, Point> = {
    0: [x, y],
    90: [height - y, x],
    180: [width - x, height - y],
    270: [y, width - x],
  };
  return turned[rotation];
}

export function unrotatedPoint(point: Point, size: PageSize, rotation: Rotation): Point {
  return rotatedPoint(point, rotatedSize(size, rotation), ((360 - rotation) % 360) as Rotation);
}

export function pointsOf({ points }: Pick<Ink, 'points'>): Point[] {
  return points.flatMap((x, at): Point[] => (at % 2 === 0 ? [[x, points[at + 1] ?? 0]] : []));
}
