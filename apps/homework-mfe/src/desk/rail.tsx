import { formatCount } from '@chalkpost/contract';
import { IconButton, type Tone } from '@chalkpost/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './rail.module.css';

interface RailItem {
  id: string;
  title: string;
  note: string;
  tone: Tone;
}

interface RailProps {
  noun: 'student' | 'question';
  items: RailItem[];
  at: number;
  onChoose: (id: string) => void;
}

/** So many items are rendered: those of the page that the current one is on. */
const PAGE = 200;

/** The students or the questions: a list beside the work, or a select above it on a narrow screen. */
export function Rail({ noun, items, at, onChoose }: RailProps): ReactNode {
  const from = Math.floor(Math.max(at, 0) / PAGE) * PAGE;
  const shown = items.slice(Math.max(from - 1, 0), from + PAGE + 1);
  const [previous, current, next] = [items[at - 1], items[at], items[at + 1]];
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    // On a phone it is the window that scrolls, and the next work must start at its top.
    scrollTo(0, 0);
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current?.id]);

  return (
    <nav className={styles.rail} aria-label={noun === 'student' ? 'Students' : 'Questions'}>
      <div className={styles.pager}>
        <select
          aria-label={`Go to a ${noun}`}
          value={current?.id ?? ''}
          onChange={({ target }) => onChoose(target.value)}
        >
          {shown.map(({ id, title, note }) => (
            <option key={id} value={id}>{`${title} · ${note}`}</option>
          ))}
        </select>
        <span className={styles.position}>{`${formatCount(at + 1)} of ${formatCount(items.length)}`}</span>
        <IconButton
          icon={ChevronLeft}
          label={`Previous ${noun}`}
          disabled={!previous}
          onClick={() => previous && onChoose(previous.id)}
        />
        <IconButton
          icon={ChevronRight}
          label={`Next ${noun}`}
          disabled={!next}
          onClick={() => next && onChoose(next.id)}
        />
      </div>
      <ul ref={list} className={styles.list}>
        {shown.map(({ id, title, note, tone }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === current?.id}
              tabIndex={id === current?.id ? 0 : -1}
              onClick={() => onChoose(id)}
            >
              <bdi>{title}</bdi> <span data-tone={tone}>{note}</span>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
