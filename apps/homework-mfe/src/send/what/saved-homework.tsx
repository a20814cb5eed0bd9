import { FailureAlert, Muted, SearchBox, useSettled } from '@chalkpost/ui';
import { BookOpen, ListOrdered } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { usePlans } from '../../plans/requests';
import type { Choices } from '../choices';
import { useLibrary } from '../requests';
import styles from './saved-homework.module.css';

type Picked = NonNullable<Choices['picked']>;

const SHOWN = 4;
const FOUND = 12;

/** The library and the plans: the recent one click away, and the rest by search. */
export function SavedHomework({ onPick }: { onPick: (picked: Picked) => void }): ReactNode {
  const [text, setText] = useState('');
  const search = useSettled(text);
  const limit = search ? FOUND : SHOWN;
  const library = useLibrary(search, limit);
  const plans = usePlans();

  // The server does not search plans, of which a teacher has few.
  const { hasNextPage, isFetching, isError, fetchNextPage } = plans;
  useEffect(() => {
    if (search && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [search, hasNextPage, isFetching, isError, fetchNextPage]);

  const options = [
    ...(library.data ?? []).map(({ id, title }) => ({ kind: 'homework' as const, id, title })),
    ...(plans.data?.items ?? [])
      .filter(({ name, steps }) => steps.length > 0 && folded(name).includes(folded(search ?? '')))
      .slice(0, limit)
      .map(({ id, name }) => ({ kind: 'plan' as const, id, title: name })),
  ];
  if (library.isPending) return null;
  if (options.length === 0 && !search && !text && !library.isPlaceholderData)
    return <FailureAlert error={library.error} />;

  return (
    <div className={styles.saved} role="group" aria-label="Library and plans">
      <SearchBox
        label={plans.data?.items.length ? 'Search your library and plans' : 'Search your library'}
        value={text}
        onChange={setText}
      />
      <FailureAlert error={library.error} />
      <div className={styles.options}>
        {options.map(({ title, ...picked }) => (
          <button
            key={picked.id}
            type="button"
            className={styles.option}
            title={title}
            onClick={() => onPick(picked)}
          >
            {picked.kind === 'plan' ? <ListOrdered size={14} /> : <BookOpen size={14} />}
            <bdi>{picked.kind === 'plan' ? `Plan: ${title}` : title}</bdi>
          </button>
        ))}
      </div>
      {options.length === 0 && <Muted>Nothing has that title.</Muted>}
    </div>
  );
}

function folded(text: string) {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
