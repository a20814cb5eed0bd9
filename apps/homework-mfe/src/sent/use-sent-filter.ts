import { isDate, sentScopes, type SentScope } from '@chalkpost/contract';
import { useSearch } from '@chalkpost/ui';
import { useSearchParams } from 'react-router';

const filterNames = ['group', 'person', 'state', 'from', 'to', 'search'] as const;

/** An empty value takes the choice back. */
type Choices = Partial<Record<(typeof filterNames)[number] | 'view' | 'date' | 'direction', string>>;

export interface SentFilter {
  /** What narrows the list and the calendars alike. */
  subjects: { groupId?: string; personId?: string; search?: string };
  /** Undefined until the teacher chooses. */
  state: SentScope | 'all' | undefined;
  from?: string;
  to?: string;
  /** A day of the week or month that the calendar shows. */
  date?: string;
  direction?: 'asc' | 'desc';
  search: ReturnType<typeof useSearch>;
  addressWith: (choices: Choices) => string;
  choose: (choices: Choices, options?: { replace: boolean }) => void;
  clear: () => void;
}

/** Kept in the address. A value that makes no sense there counts as not given. */
export function useSentFilter(): SentFilter {
  const [params, setParams] = useSearchParams();
  const search = useSearch('search');
  const text = (name: string) => params.get(name) || undefined;
  const day = (name: string) => [text(name)].find((given) => given && isDate(given));

  function paramsWith(choices: Choices) {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(choices)) {
      if (value) changed.set(name, value);
      else changed.delete(name);
    }
    return changed;
  }

  return {
    subjects: { groupId: text('group'), personId: text('person'), search: search.settled },
    state: [...sentScopes, 'all' as const].find((state) => state === text('state')),
    from: day('from'),
    to: day('to'),
    date: day('date'),
    direction: (['asc', 'desc'] as const).find((direction) => direction === text('direction')),
    search,
    addressWith: (choices) => `/sent?${paramsWith(choices)}`,
    choose: (choices, options) => setParams(paramsWith(choices), options),
    clear: () => setParams(paramsWith(Object.fromEntries(filterNames.map((name) => [name, ''])))),
  };
}

/** The list opens at what matters now, but someone who searches or gives dates is looking for anything. */
export function stateOfList({ state, subjects, from, to }: SentFilter): SentScope | 'all' {
  return state ?? (subjects.search || from || to ? 'all' : 'current');
}

/** A calendar's own days say what is current. */
export function stateOfCalendar({ state }: SentFilter): Exclude<SentScope, 'current'> | 'all' {
  return !state || state === 'current' ? 'all' : state;
}
