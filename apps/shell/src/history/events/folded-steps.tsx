import { usePagedQuery, type HistoryEntry, type HistoryFold } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { EmptyState, List, Paged } from '@chalkpost/ui';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSource } from '../source';
import { EventButton, EventRow } from './event-row';
import styles from './events.module.css';
import { useEventFilter } from './use-event-filter';

interface FoldedStepsProps {
  fold: HistoryFold;
  onOpen: (id: string) => void;
}

/** What Chalkpost did by itself after something that a person did. It unfolds from the row of that act. */
export function FoldedSteps({ fold, act, onOpen }: FoldedStepsProps & { act?: HistoryEntry }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li className={styles.fold}>
      {act && <EventButton item={act} onOpen={onOpen} />}
      <button type="button" title={fold.summary} aria-expanded={open} onClick={() => setOpen(!open)}>
        {counted(fold.count, 'automatic step')}
        <ChevronDown size={14} />
      </button>
      {open && <Steps fold={fold} onOpen={onOpen} />}
    </li>
  );
}

function Steps({ fold, onOpen }: FoldedStepsProps) {
  const { api } = useSource();
  const { filter } = useEventFilter();
  const steps = usePagedQuery('/history', { ...filter, fold: fold.id }, (query) =>
    api.GET('/history', { params: { query } }),
  );
  return (
    <div className={styles.steps}>
      <p>{fold.summary}</p>
      <Paged
        query={steps}
        failure="The steps could not be loaded"
        empty={<EmptyState title="No steps match" />}
        moreLabel="Show more steps"
      >
        {(items) => (
          <List label="Automatic steps">
            {items.map((item) => (
              <EventRow key={item.id} item={item} onOpen={onOpen} />
            ))}
          </List>
        )}
      </Paged>
    </div>
  );
}
