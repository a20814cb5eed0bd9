import { useSearch, type Sort } from '@chalkpost/ui';
import { useSearchParams } from 'react-router';

/** Each way to sort a list: its label, and the direction in which it starts. The first is the default. */
export type Sorts<Key extends string> = Record<Key, [label: string, direction: Sort['direction']]>;

type Choice = 'group' | 'owing' | 'archived' | 'sort' | 'direction' | 'search';

export interface ListChoices<Key extends string = string> {
  search: ReturnType<typeof useSearch>;
  /** A group's id, or `none`. */
  group: string | undefined;
  owing: 'owed' | 'overdue' | undefined;
  archived: boolean;
  sort: Sort<Key>;
  /** For the server. Defaults are left out, so that the plain list is fetched once for all who need it. */
  query: Partial<{
    search: string;
    owing: 'owed' | 'overdue';
    archived: true;
    sort: Key;
    direction: Sort['direction'];
  }>;
  isFiltered: boolean;
  /** An empty value takes the choice back. */
  choose: (choices: Partial<Record<Choice, string>>) => void;
  sortBy: (sort: Sort) => void;
  clear: () => void;
}

/** How a list is narrowed and sorted. It is kept in the URL. */
export function useListChoices<Key extends string>(sorts: Sorts<Key>): ListChoices<Key> {
  const [params, setParams] = useSearchParams();
  const search = useSearch('search');
  const oneOf = <Value extends string>(name: Choice, values: readonly Value[]) =>
    values.find((value) => value === params.get(name));

  const keys = Object.keys(sorts) as [Key, ...Key[]];
  const key = oneOf('sort', keys) ?? keys[0];
  const direction = oneOf('direction', ['asc', 'desc']) ?? sorts[key][1];
  const isDefault = (sort: Sort) => sort.key === keys[0] && sort.direction === sorts[keys[0]][1];
  const archived = params.has('archived');
  // The archived are in no group, and nothing is asked of them.
  const group = (!archived && params.get('group')) || undefined;
  const owing = archived ? undefined : oneOf('owing', ['owed', 'overdue']);

  function choose(choices: Partial<Record<Choice, string>>) {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(choices)) {
      if (value) changed.set(name, value);
      else changed.delete(name);
    }
    setParams(changed);
  }

  return {
    search,
    group,
    owing,
    archived,
    sort: { key, direction },
    query: {
      search: search.settled,
      owing,
      archived: archived || undefined,
      ...(!isDefault({ key, direction }) && { sort: key, direction }),
    },
    isFiltered: Boolean(search.text || group || owing),
    choose,
    sortBy: (sort) =>
      choose(isDefault(sort) ? { sort: '', direction: '' } : { sort: sort.key, direction: sort.direction }),
    clear: () => choose({ search: '', group: '', owing: '' }),
  };
}
