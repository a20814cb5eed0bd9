import type { HistoryFilter } from '@chalkpost/api-client';
import { useAddress } from '../use-address';

const names = ['personId', 'groupId', 'assignmentId', 'type', 'from', 'to'] as const;

type Values = Partial<Record<(typeof names)[number], string>>;

interface Chosen {
  filter: Omit<HistoryFilter, 'cursor'>;
  isFiltered: boolean;
  /** Chalkpost's own steps are listed one by one. Whoever asks for a type wants to see its events. */
  showsAll: boolean;
  showAll: (all: boolean) => void;
  choose: (values: Values, options?: { replace: boolean }) => void;
  clear: () => void;
}

/** Kept in the URL, under the API's own names. The server says what is wrong with a value. */
export function useEventFilter(): Chosen {
  const [params, change] = useAddress();
  const filter = Object.fromEntries(names.map((name) => [name, params.get(name) || undefined]));
  return {
    filter,
    isFiltered: Object.values(filter).some(Boolean),
    showsAll: params.get('steps') === 'all' || Boolean(filter.type),
    showAll: (all) => change({ steps: all ? 'all' : undefined }),
    choose: change,
    clear: () => change(Object.fromEntries(names.map((name) => [name, undefined]))),
  };
}
