import { usePagedQuery, type HistoryFold } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { EmptyState, List, Paged, useTimes } from '@chalkpost/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSource } from '../source';
import { EventRow } from './event-row';
import styles from './events.module.css';
import { useEventFilter } from './use-event-filter';

interface FoldedStepsProps {
  fold: HistoryFold;
  onOpen: (id: string) => void;
}

/** One line for what Chalkpost did by itself between two things that people did. */
export function FoldedSteps({ fold, onOpen }: FoldedStepsProps): ReactNode {
  const [open, setOpen] = useState(false);
  const times = useTimes();
  return (
    <li className={styles.fold}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={14} />
        <span>
          {counted(fold.count, 'automatic step')}: {fold.summary}
        </span>
        <time dateTime={fold.lastAt}>{times.dateTime(fold.lastAt)}</time>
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
