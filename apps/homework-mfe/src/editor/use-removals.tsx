import { Button, Muted, Row } from '@chalkpost/ui';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface Removals {
  /** Call it as the item at this place is taken off the list. */
  note: (place: number) => void;
  /** Offers to put the latest back. */
  offer: ReactNode;
}

export function useRemovals<Item extends { text: string }>(
  items: Item[],
  limit: number,
  onRestore: (place: number, items: Item[]) => void,
): Removals {
  const [removals, setRemovals] = useState<{ item: Item; place: number }[]>([]);
  // Discarding the draft brings removed items back by itself.
  const last = removals.findLast(({ item }) => !items.some(({ text }) => text === item.text));

  function note(place: number) {
    const item = items[place];
    if (item?.text.trim()) setRemovals([...removals, { item, place }]);
  }

  function undo() {
    if (!last) return;
    setRemovals(removals.filter((removal) => removal !== last));
    onRestore(Math.min(last.place, items.length), items.toSpliced(last.place, 0, last.item));
  }

  const offer = last && (
    <Row spread>
      <span role="status">
        <Muted>Removed: {last.item.text.slice(0, 60)}</Muted>
      </span>
      <Button size="small" icon={Undo2} disabled={items.length >= limit} busy={false} onClick={undo}>
        Undo
      </Button>
    </Row>
  );
  return { note, offer };
}
