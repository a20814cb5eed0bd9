import { randomKey } from '@chalkpost/api-client';
import {
  inkLimits,
  noteLayout,
  pageTransform,
  rotatedSize,
  strokeAttributes,
  unrotatedPoint,
  type Ink,
  type InkChange,
  type PageSize,
  type Point,
  type Rotation,
} from '@chalkpost/contract';
import { memo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import styles from './annotating.module.css';
import { pointsAlong, touches } from './hit-testing';
import type { Tools } from './tools';
import { useGesture } from './use-gesture';

interface InkLayerProps extends Tools {
  ink: Ink[];
  size: PageSize;
  rotation: Rotation;
  onChange: (change: InkChange) => void;
  onNote: (at: Point, existing?: Ink) => void;
}

interface Trail {
  points: Point[];
  erased: Ink[];
}

/** Closer points add to a stroke's size, and nothing to its shape. */
const LEAST_STEP = 3;
/** So that undoing one sweep of the eraser still fits into one request. */
const ERASED_AT_ONCE = { items: 200, values: 16_000 };

export function InkLayer({ ink, size, rotation, tool, color, onChange, onNote }: InkLayerProps): ReactNode {
  const shown = rotatedSize(size, rotation);
  // Pointer events come faster than React renders.
  const latest = useRef<Trail>(undefined);
  const [trail, setTrail] = useState<Trail>();
  const keep = (next?: Trail) => setTrail((latest.current = next));

  function pointAt(layer: Element, { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = layer.getBoundingClientRect();
    const within = (part: number, side: number) => Math.round(Math.max(0, Math.min(1, part)) * side);
    const point: Point = [
      within((clientX - left) / width, shown.width),
      within((clientY - top) / height, shown.height),
    ];
    return unrotatedPoint(point, size, rotation);
  }

  function strokeOf({ points }: Trail): Omit<Ink, 'id'> {
    const look =
      tool === 'highlighter' ? ({ kind: tool, color: 'yellow' } as const) : ({ kind: 'pen', color } as const);
    return { ...look, points: points.flat() };
  }

  function finish() {
    const done = latest.current;
    keep(undefined);
    if (done && tool !== 'eraser') onChange({ add: [{ id: randomKey(), ...strokeOf(done) }] });
    else if (done?.erased.length) onChange({ remove: done.erased.map(({ id }) => id) });
  }

  function extend(point: Point) {
    const { points = [], erased = [] } = latest.current ?? {};
    const last = points.at(-1);
    if (last && Math.hypot(point[0] - last[0], point[1] - last[1]) < LEAST_STEP) return;
    if (tool === 'eraser') {
      const swept = pointsAlong(last ?? point, point);
      const hit = ink.filter(
        (each) => !erased.some(({ id }) => id === each.id) && swept.some((at) => touches(at, each, size)),
      );
      return keep({ points: [point], erased: whatFits([...erased, ...hit]) });
    }
    keep({ points: [...points, point], erased });
    if (points.length + 1 < inkLimits.strokePoints) return;
    finish();
    keep({ points: [point], erased });
  }

  const pointer = useGesture({
    start: (event) => extend(pointAt(event.currentTarget, event)),
    move({ currentTarget, nativeEvent }) {
      // A page on plain http has no coalesced events.
      const between = 'getCoalescedEvents' in (nativeEvent as object) ? nativeEvent.getCoalescedEvents() : [];
      for (const event of [...between, nativeEvent]) extend(pointAt(currentTarget, event));
    },
    end: finish,
    cancel: () => keep(undefined),
  });

  function placeNote(event: MouseEvent) {
    const at = pointAt(event.currentTarget, event);
    onNote(
      at,
      ink.findLast((each) => each.kind === 'note' && touches(at, each, size)),
    );
  }

  return (
    <svg
      className={styles.ink}
      viewBox={`0 0 ${shown.width} ${shown.height}`}
      data-tool={tool}
      aria-hidden
      {...(tool === 'note' ? { onClick: placeNote } : tool !== 'scroll' && pointer)}
    >
      <g transform={pageTransform(size, rotation)}>
        {ink.map(
          (each) =>
            trail?.erased.some(({ id }) => id === each.id) || <Drawn key={each.id} ink={each} {...size} />,
        )}
        {trail && tool !== 'eraser' && <path {...strokeAttributes(strokeOf(trail))} />}
      </g>
    </svg>
  );
}

function whatFits(erased: Ink[]): Ink[] {
  let values = 0;
  return erased
    .slice(0, ERASED_AT_ONCE.items)
    .filter(({ points }) => (values += points.length) <= ERASED_AT_ONCE.values);
}

const Drawn = memo(function Drawn({ ink, width, height }: { ink: Ink } & PageSize) {
  if (ink.kind !== 'note') return <path {...strokeAttributes(ink)} />;
  const { attributes, lines } = noteLayout(ink, { width, height });
  return (
    <text {...attributes}>
      {lines.map(({ text, y }) => (
        <tspan key={y} x={0} y={y}>
          {text}
        </tspan>
      ))}
    </text>
  );
});
