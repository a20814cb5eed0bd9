import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** A kind of thing that the address can name by its id. `Listed` is what a list already knows of it. */
export interface Kind<Listed, Whole extends Listed = Listed> {
  name: string;
  fetch: (id: string) => Promise<Whole>;
  gone: string;
  failure: string;
}

interface Lookup<Subject> {
  /** Shown at once, so that a click opens its dialog with no request. */
  listed?: Subject;
  /** Fetches the subject once and never refreshes it, as for a dialog that is about to delete it. */
  once?: boolean;
}

export function useSubject<Subject>(
  kind: Kind<Subject>,
  id: string,
  { listed, once = false }: Lookup<Subject> = {},
): UseQueryResult<Subject> {
  return useQuery({
    queryKey: [kind.name, id, { once }],
    queryFn: () => kind.fetch(id),
    initialData: listed,
    staleTime: once ? 'static' : 0,
    // A form must not start from what was true when it was last open.
    gcTime: 0,
  });
}
