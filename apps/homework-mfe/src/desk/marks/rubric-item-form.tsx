import { isLongerThan, limits } from '@chalkpost/contract';
import { Button, Muted, Row, TextField } from '@chalkpost/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { RubricItem } from '../saving/change';
import styles from './marks.module.css';

interface RubricItemFormProps {
  item?: RubricItem;
  onSave: (values: { text: string; points: number }) => void;
  onDelete?: () => void;
  onCancel: () => void;
}

export function RubricItemForm({ item, onSave, onDelete, onCancel }: RubricItemFormProps): ReactNode {
  const [text, setText] = useState(item?.text ?? '');
  const [typed, setTyped] = useState(String(item?.points ?? ''));
  const [tried, setTried] = useState(false);
  const points = Number(typed.replace(',', '.').replace(/[−–]/, '-'));
  const textFault = text.trim()
    ? isLongerThan(text.trim(), limits.option) && `At most ${limits.option} characters`
    : 'Say what the item is for';
  const pointsFault = !(typed.trim() && Math.abs(points) <= limits.score) && 'Such as 2 or -1';
  const error = (message: string | false) => (tried && message ? { message } : undefined);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    setTried(true);
    if (!textFault && !pointsFault) onSave({ text: text.trim(), points });
  }

  return (
    <form
      className={styles.itemForm}
      noValidate
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
    >
      <div className={styles.itemFields}>
        <TextField
          label="Rubric item"
          autoFocus
          autoComplete="off"
          value={text}
          error={error(textFault)}
          onChange={({ target }) => setText(target.value)}
        />
        <TextField
          label="Worth"
          autoComplete="off"
          placeholder="2 or -1"
          value={typed}
          error={error(pointsFault)}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {item && <Muted>A change reaches all the work on which this item is ticked.</Muted>}
      <Row>
        <Button type="submit" size="small">
          Save Item
        </Button>
        <Button size="small" variant="ghost" onClick={onCancel}>
          Cancel
        </Button>
        {onDelete && (
          <Button size="small" variant="ghost" onClick={onDelete}>
            Delete
          </Button>
        )}
      </Row>
    </form>
  );
}
