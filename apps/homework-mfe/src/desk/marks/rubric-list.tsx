import { randomKey } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { Button, IconButton, Row } from '@chalkpost/ui';
import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import { Key } from '../keys/key-guide';
import { useKeys } from '../keys/use-keys';
import type { Change, RubricItem } from '../saving/change';
import { itemsFor } from './mark-change';
import styles from './marks.module.css';
import { RubricItemForm } from './rubric-item-form';

interface RubricListProps {
  /** Missing where the rubric is about the work as a whole. */
  questionId?: string;
  ticked: string[];
  /** Digits tick items even without Shift. */
  takesDigits: boolean;
  onToggle: (itemId: string) => void;
}

export function RubricList({ questionId, ticked, takesDigits, onToggle }: RubricListProps): ReactNode {
  const { marking, save } = useDesk();
  const items = itemsFor(marking.rubric, questionId);
  const [editing, setEditing] = useState<string>();
  const hasRoom = marking.rubric.length < limits.rubricItems;
  const add = () => setEditing(randomKey().slice(0, 12));

  const numbered = items.slice(0, 9).flatMap(({ id }, at) => {
    const names = takesDigits ? [`${at + 1}`, `Shift+${at + 1}`] : [`Shift+${at + 1}`];
    return names.map((name) => [name, () => onToggle(id)] as const);
  });
  useKeys({ ...Object.fromEntries(numbered), i: hasRoom && add });

  function form(itemId: string, before?: RubricItem) {
    const becoming = (item?: RubricItem): Change[] => [
      item ? { kind: 'rubric-item', item } : { kind: 'rubric-removal', itemId },
    ];
    function change(item?: RubricItem) {
      save({ label: 'Changing the rubric', changes: becoming(item), undo: becoming(before) });
      setEditing(undefined);
    }
    return (
      <RubricItemForm
        item={before}
        onSave={(values) => change({ ...(before ?? { id: itemId, questionId }), ...values })}
        onDelete={before && (() => change(undefined))}
        onCancel={() => setEditing(undefined)}
      />
    );
  }

  return (
    <div className={styles.rubric} role="group" aria-label="Rubric">
      {items.map((item, at) =>
        item.id === editing ? (
          <div key={item.id}>{form(item.id, item)}</div>
        ) : (
          <div key={item.id} className={styles.item}>
            <label>
              <input type="checkbox" checked={ticked.includes(item.id)} onChange={() => onToggle(item.id)} />
              <bdi>{item.text}</bdi> <b>{item.points < 0 ? `−${-item.points}` : `+${item.points}`}</b>
            </label>
            {at < 9 && (
              <span className={styles.shortcut} aria-hidden>
                <Key>{`${takesDigits ? '' : '⇧'}${at + 1}`}</Key>
              </span>
            )}
            <IconButton icon={Pencil} label={`Edit "${item.text}"`} onClick={() => setEditing(item.id)} />
          </div>
        ),
      )}
      {editing && !items.some(({ id }) => id === editing)
        ? form(editing)
        : hasRoom && (
            <Row>
              <Button variant="ghost" size="small" icon={Plus} aria-keyshortcuts="I" onClick={add}>
                Add Rubric Item
              </Button>
            </Row>
          )}
    </div>
  );
}
