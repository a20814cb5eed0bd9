import {
  inkColors,
  inkLimits,
  pointsOf,
  rotatedPoint,
  rotatedSize,
  type Ink,
  type PageSize,
  type Rotation,
} from '@chalkpost/contract';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import styles from './annotating.module.css';

interface NoteBoxProps {
  note: Ink;
  size: PageSize;
  rotation: Rotation;
  /** With the text that the note is to have. `byKey` if the focus has nowhere else to go. */
  onClose: (text: string, byKey: boolean) => void;
}

/** Where a note is typed, on the spot that it will have. Leaving it saves, as Enter and Escape do. */
export function NoteBox({ note, size, rotation, onClose }: NoteBoxProps): ReactNode {
  const isClosed = useRef(false);
  const { width, height } = rotatedSize(size, rotation);
  const [x, y] = rotatedPoint(pointsOf(note)[0] ?? [0, 0], size, rotation);
  const within = (part: number, room: string) => `max(0px, min(${part * 100}%, 100% - ${room}))`;

  function close(text: string, byKey: boolean) {
    if (isClosed.current) return;
    isClosed.current = true;
    onClose(text.trim(), byKey);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, shiftKey, nativeEvent, currentTarget } = event;
    event.stopPropagation();
    if (nativeEvent.isComposing || !(key === 'Escape' || (key === 'Enter' && !shiftKey))) return;
    event.preventDefault();
    close(currentTarget.value, true);
  }

  return (
    <textarea
      className={styles.noteBox}
      style={{
        left: within(x / width, '240px'),
        top: within(y / height, '80px'),
        color: inkColors[note.color],
      }}
      aria-label="Note"
      placeholder="Type a note, then press Enter"
      dir="auto"
      autoFocus
      maxLength={inkLimits.note}
      defaultValue={note.text}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget }) => close(currentTarget.value, false)}
    />
  );
}
