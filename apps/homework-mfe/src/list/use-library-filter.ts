import type { ListFilter } from '@chalkpost/api-client';
import { useSearch, type Sort } from '@chalkpost/ui';
import { useSearchParams } from 'react-router';

const usualDirections = { created: 'desc', title: 'asc', lastSent: 'desc' } as const;
type SortKey = keyof typeof usualDirections;

export interface LibraryFilter {
  query: ListFilter<'/assignments'>;
  search: ReturnType<typeof useSearch>;
  sort: Sort<SortKey>;
  isNarrowed: boolean;
  /** An empty value removes its parameter. */
  change: (values: Partial<Record<'search' | 'tag' | 'show' | 'sort' | 'direction', string>>) => void;
}

/** What the library shows and in which order, kept in the web address. */
export function useLibraryFilter(): LibraryFilter {
  const [params, setParams] = useSearchParams();
  const search = useSearch('search');
  const key = (['title', 'lastSent'] as const).find((one) => one === params.get('sort')) ?? 'created';
  const direction = (['asc', 'desc'] as const).find((one) => one === params.get('direction'));
  const quick = params.get('show') === 'quick';
  const tag = (!quick && params.get('tag')) || undefined;

  const change: LibraryFilter['change'] = (values) => {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(values))
      if (value) changed.set(name, value);
      else changed.delete(name);
    setParams(changed);
  };

  return {
    query: { search: search.settled, tag, quick: quick || undefined, sort: key, direction },
    search,
    sort: { key, direction: direction ?? usualDirections[key] },
    isNarrowed: Boolean(search.settled ?? tag),
    change,
  };
}
