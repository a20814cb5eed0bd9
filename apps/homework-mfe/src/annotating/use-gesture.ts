import { useRef, type PointerEvent } from 'react';

type Pointer = PointerEvent<SVGSVGElement>;

export interface Gesture {
  start: (event: Pointer) => void;
  move: (event: Pointer) => void;
  end: () => void;
  cancel: () => void;
}

/** Once a stylus has been used, a finger is for scrolling, and a palm leaves no ink. */
let hasStylus = false;

function draws({ pointerType, button }: Pointer): boolean {
  if (pointerType === 'pen') hasStylus = true;
  return pointerType === 'touch' ? !hasStylus : button === 0;
}

/**
 * Tells drawing from scrolling. `touch-action` cannot tell a finger from a stylus, so while a tool is chosen the
 * browser scrolls for neither, and this does: for two fingers, or for one beside a stylus.
 */
export function useGesture(gesture: Gesture): Record<string, (event: Pointer) => void> {
  const drawing = useRef<{ id: number; isFinger: boolean }>(undefined);
  const fingers = useRef(new Map<number, [number, number]>());

  function onPointerDown(event: Pointer) {
    const isFinger = event.pointerType === 'touch';
    if (isFinger) fingers.current.set(event.pointerId, [event.clientX, event.clientY]);
    if (drawing.current?.isFinger) {
      drawing.current = undefined;
      gesture.cancel();
    }
    if (drawing.current || !draws(event) || (isFinger && fingers.current.size > 1)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawing.current = { id: event.pointerId, isFinger };
    gesture.start(event);
  }

  function onPointerMove(event: Pointer) {
    const { pointerId, clientX, clientY } = event;
    const before = fingers.current.get(pointerId);
    if (before) fingers.current.set(pointerId, [clientX, clientY]);
    const { size } = fingers.current;
    if (drawing.current?.id === pointerId) gesture.move(event);
    else if (before && !drawing.current)
      scrollAround(event.currentTarget, (before[0] - clientX) / size, (before[1] - clientY) / size);
  }

  const lifted = (finish: () => void) => (event: Pointer) => {
    fingers.current.delete(event.pointerId);
    if (drawing.current?.id !== event.pointerId) return;
    drawing.current = undefined;
    finish();
  };

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: (event) => lifted(gesture.end)(event),
    onPointerCancel: (event) => lifted(gesture.cancel)(event),
  };
}

/** Each direction goes to the nearest element that can still scroll that way. */
function scrollAround(element: Element, left: number, top: number): void {
  for (let box = element.parentElement; box && (left || top); box = box.parentElement) {
    if (box.parentElement && !/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
    const { scrollLeft, scrollTop } = box;
    box.scrollBy({ left, top, behavior: 'instant' });
    if (box.scrollLeft !== scrollLeft) left = 0;
    if (box.scrollTop !== scrollTop) top = 0;
  }
}
