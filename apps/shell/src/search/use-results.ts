import { answer, api, type SearchResult } from '@chalkpost/api-client';
import type { SearchKind } from '@chalkpost/shell-contract';
import { useTimes } from '@chalkpost/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { drawnIcon } from '../frame/drawn-icon';
import { useCatalogue } from '../remotes/catalogue';
import type { Option } from './option-row';

interface Results {
  options: Option[];
  /** Until they are, the options are those of an earlier text. */
  areCurrent: boolean;
  failure: Error | null;
}

const kinds: Record<SearchKind, { sort: string; dateIs?: string }> = {
  person: { sort: 'Person' },
  group: { sort: 'Group', dateIs: 'Created' },
  assignment: { sort: 'Library', dateIs: 'Created' },
  instance: { sort: 'Sent', dateIs: 'Due' },
};

/** How many of the best results are followed by their commands. */
const WITH_COMMANDS = 2;

/** What the server finds, with the addresses and commands that the remotes have declared for it. */
export function useResults(text: string): Results {
  const { items, ...state } = useSearchQuery(text.trim());
  const { date } = useTimes();
  const { declarations } = useCatalogue();
  const links = useMemo(
    () =>
      declarations
        .flatMap(({ search = [] }) => search)
        .map((link) => ({ ...link, icon: drawnIcon(link.icon) })),
    [declarations],
  );

  const options = items.flatMap((result, place): Option[] => {
    const own = links.filter(({ kind }) => kind === result.kind);
    const opening = own.find(({ label }) => !label);
    if (!opening) return [];
    const { title, archived } = result;
    const { sort, dateIs } = kinds[result.kind];
    const detail = [result.detail, dateIs && `${dateIs} ${date(result.date)}`].filter(Boolean).join(' · ');
    const commands = (place < WITH_COMMANDS && !archived ? own : []).flatMap(({ to, icon, label }) =>
      label
        ? { to: addressOf(result, to), icon, label: label.split('{title}').join(title), sort: 'Command' }
        : [],
    );
    return [
      { to: addressOf(result, opening.to), icon: opening.icon, label: title, sort, detail, archived },
      ...commands,
    ];
  });
  return { options, ...state };
}

/** One request at a time, with no pause for typing: the next asks for whatever the text has become. */
function useSearchQuery(wanted: string) {
  const [q, setQ] = useState(wanted);
  const { data, error, isFetching, isPlaceholderData } = useQuery({
    queryKey: ['search', q],
    queryFn: () => answer(api.GET('/search', { params: { query: { q } } })),
    enabled: q !== '',
    placeholderData: q ? keepPreviousData : undefined,
    retry: false,
    // A kept answer could name someone who has been erased since.
    gcTime: 0,
  });
  if (q !== wanted && (!isFetching || !wanted)) setQ(wanted);
  const areCurrent = q === wanted && (!q || error !== null || (data !== undefined && !isPlaceholderData));
  return { items: (wanted && data?.items) || [], areCurrent, failure: error };
}

function addressOf({ id, assignmentId }: SearchResult, template: string) {
  return template.replaceAll('{id}', id).replaceAll('{assignmentId}', assignmentId ?? '');
}
