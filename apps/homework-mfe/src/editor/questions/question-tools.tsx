import { IconButton, Row } from '@chalkpost/ui';
import { ArrowDown, ArrowUp, Copy, Trash2 } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import styles from './questions.module.css';
import type { QuestionList } from './use-question-list';

interface QuestionToolsProps {
  list: QuestionList;
  place: number;
  onRemove: () => void;
}

export function QuestionTools({ list, place, onRemove }: QuestionToolsProps): ReactNode {
  const { questions } = list;
  const name = `question ${place + 1}`;

  function move({ currentTarget: button }: MouseEvent<HTMLButtonElement>, to: number) {
    flushSync(() => list.move(place, to));
    // At either end the button is disabled, which would drop the focus.
    (button.disabled ? button.closest('li')?.querySelector('button') : button)?.focus();
  }

  function remove() {
    onRemove();
    list.remove(place);
  }

  return (
    <Row spread>
      <Row gap={1}>
        <IconButton
          icon={ArrowUp}
          label={`Move ${name} up`}
          disabled={place === 0}
          onClick={(event) => move(event, place - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={`Move ${name} down`}
          disabled={place === questions.length - 1}
          onClick={(event) => move(event, place + 1)}
        />
        <select
          className={styles.place}
          aria-label={`Position of ${name}`}
          value={place}
          onChange={({ target }) => list.move(place, Number(target.value))}
        >
          {questions.map((_, at) => (
            <option key={at} value={at}>
              {at + 1} of {questions.length}
            </option>
          ))}
        </select>
      </Row>
      <Row gap={1}>
        <IconButton
          icon={Copy}
          label={`Duplicate ${name}`}
          disabled={list.room === 0}
          busy={false}
          onClick={() => list.duplicate(place)}
        />
        <IconButton icon={Trash2} label={`Remove ${name}`} busy={false} onClick={remove} />
      </Row>
    </Row>
  );
}
