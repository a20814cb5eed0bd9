import { randomKey } from '@chalkpost/api-client';
import {
  rotatedSize,
  unrotatedPoint,
  type Ink,
  type InkChange,
  type Point,
  type Rotation,
} from '@chalkpost/contract';
import { IconButton, Muted } from '@chalkpost/ui';
import { MessageSquarePlus, RotateCcw, RotateCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import styles from './annotating.module.css';
import { InkLayer } from './ink-layer';
import { NoteBox } from './note-box';
import { NoteList } from './note-list';
import type { OpenedFile } from './opening/opened-file';
import { useNear } from './opening/use-near';
import { usePageImage } from './opening/use-page-image';
import { RotatedImage } from './rotated-image';
import { pageIn } from './saving/page-changes';
import type { PageId } from './saving/requests';
import type { InkEditor } from './saving/use-ink';
import type { Tools } from './tools';

export interface Viewing {
  editor: InkEditor;
  tools: Tools;
  zoom: number;
  editable: boolean;
}

type PageViewProps = Viewing & PageId & { opened: OpenedFile; name: string };

const A4 = { width: 1456, height: 2060 };

export function PageView({
  opened,
  name,
  fileId,
  page,
  editor,
  tools,
  zoom,
  editable,
}: PageViewProps): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const saved = pageIn(editor.pages ?? [], { fileId, page });
  // A reader may rotate too, and that is not saved.
  const [readersRotation, setReadersRotation] = useState<Rotation>();
  const [note, setNote] = useState<Ink>();
  // A note may be a page's first ink, which needs the image.
  const isWanted = useNear(sheet) || note !== undefined;
  const { image, failed, size: ownSize } = usePageImage(opened, page, isWanted, zoom);
  const rotation = readersRotation ?? saved.rotation;
  const size = saved.size ?? ownSize ?? A4;
  const shown = rotatedSize(size, rotation);
  const label = opened.pageCount > 1 ? `${name}, page ${page}` : name;
  const canChange = editable && editor.pages !== undefined;
  const notes = saved.ink.filter(({ kind }) => kind === 'note');

  const change = (what: InkChange) => editor.change({ fileId, page }, what, image && { image, size });

  function rotate(by: number) {
    const to = ((rotation + by) % 360) as Rotation;
    setReadersRotation(canChange ? undefined : to);
    if (canChange) change({ rotation: to });
  }

  function openNote(points: Point, existing?: Ink) {
    setNote(existing ?? { id: randomKey(), kind: 'note', color: tools.color, points, rotation });
  }

  /** Without a pointer, notes go down the left margin. */
  function addNote() {
    openNote(
      unrotatedPoint([Math.min(40, shown.width), (40 + notes.length * 160) % shown.height], size, rotation),
    );
  }

  function closeNote(before: Ink, text: string, byKey: boolean) {
    setNote(undefined);
    if (byKey) sheet.current?.focus({ preventScroll: true });
    if (text === (before.text ?? '')) return;
    change({ remove: [before.id], add: text ? [{ ...before, id: randomKey(), text }] : [] });
  }

  return (
    <div role="group" aria-label={label}>
      <div className={styles.pageBar}>
        <Muted>{opened.pageCount > 1 && `Page ${page} of ${opened.pageCount}`}</Muted>
        {canChange && (
          <IconButton icon={MessageSquarePlus} label="Add a note" disabled={!ownSize} onClick={addNote} />
        )}
        <IconButton icon={RotateCcw} label="Rotate left" onClick={() => rotate(270)} />
        <IconButton icon={RotateCw} label="Rotate right" onClick={() => rotate(90)} />
      </div>
      <div className={styles.scroller} tabIndex={zoom > 1 ? 0 : undefined}>
        <div
          ref={sheet}
          className={styles.sheet}
          style={{ width: `calc(min(100%, 900px) * ${zoom})`, aspectRatio: shown.width / shown.height }}
          tabIndex={-1}
        >
          {failed && <p className={styles.damaged}>This page is damaged. Download the file to open it.</p>}
          {image && <RotatedImage {...{ image, size, rotation, label }} />}
          {image && (
            <InkLayer
              {...{ size, rotation }}
              ink={saved.ink.filter(({ id }) => id !== note?.id)}
              tool={canChange ? tools.tool : 'scroll'}
              color={tools.color}
              onChange={change}
              onNote={openNote}
            />
          )}
          {note && (
            <NoteBox
              key={note.id}
              {...{ note, size, rotation }}
              onClose={(text, byKey) => closeNote(note, text, byKey)}
            />
          )}
        </div>
      </div>
      <NoteList
        {...{ notes, label }}
        actions={canChange ? { edit: setNote, erase: ({ id }) => change({ remove: [id] }) } : undefined}
      />
    </div>
  );
}
