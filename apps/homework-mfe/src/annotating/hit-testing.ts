import {
  noteLayout,
  pointsOf,
  rotatedPoint,
  strokeWidths,
  type Ink,
  type PageSize,
  type Point,
} from '@chalkpost/contract';

const REACH = 16;

/** Whether a point of the page is on a stroke or a note, or nearly. */
export function touches(point: Point, ink: Ink, size: PageSize): boolean {
  if (ink.kind === 'note') {
    const { box } = noteLayout(ink, size);
    const [x, y] = rotatedPoint(point, size, ink.rotation ?? 0);
    return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  }
  const reach = REACH + strokeWidths[ink.kind] / 2;
  return pointsOf(ink).some((to, at, all) => distanceToSegment(point, all[at - 1] ?? to, to) <= reach);
}

/** A quick hand leaves gaps between its points, in which the eraser would miss a line. */
export function pointsAlong([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(toX - fromX, toY - fromY) / REACH));
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    return [fromX + (toX - fromX) * part, fromY + (toY - fromY) * part];
  });
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const part = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - fromX - part * dx, y - fromY - part * dy);
}
