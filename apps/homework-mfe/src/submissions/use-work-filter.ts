import { useSearch } from '@chalkpost/ui';
import { useSearchParams } from 'react-router';

export interface WorkFilter {
  /** For the server. */
  query: { groupId?: string; instanceId?: string; search?: string };
  /** Only hand-ins can have been late. */
  late: boolean | undefined;
  search: ReturnType<typeof useSearch>;
  /** An empty value takes the choice back. */
  choose: (choices: Partial<Record<(typeof names)[number], string>>) => void;
  clear: () => void;
}

const names = ['group', 'homework', 'timing', 'search'] as const;
const timings = new Map([
  ['late', true],
  ['on-time', false],
]);

/** What narrows the tabs Received and Pending. It is kept in the URL. */
export function useWorkFilter(): WorkFilter {
  const [params, setParams] = useSearchParams();
  const search = useSearch('search');
  const chosen = (name: string) => params.get(name) || undefined;

  function choose(choices: Record<string, string>) {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries(choices)) {
      if (value) changed.set(name, value);
      else changed.delete(name);
    }
    setParams(changed);
  }

  return {
    query: { groupId: chosen('group'), instanceId: chosen('homework'), search: search.settled },
    late: timings.get(chosen('timing') ?? ''),
    search,
    choose,
    clear: () => choose(Object.fromEntries(names.map((name) => [name, '']))),
  };
}
