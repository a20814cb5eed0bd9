import { answer, api, type PagedQuery, type Person } from '@chalkpost/api-client';
import { useQuery } from '@tanstack/react-query';
import { usePeople } from '../people/requests';

/** For a picker. A search also finds the archived, who would otherwise seem to have vanished. */
export function usePeopleOrArchived(filter: { search?: string; notInGroupId?: string }): PagedQuery<Person> {
  const { search } = filter;
  const current = usePeople(filter);
  const archived = useQuery({
    queryKey: ['/people', 'archived', search],
    queryFn: () => answer(api.GET('/people', { params: { query: { search, archived: true, limit: 10 } } })),
    enabled: Boolean(search),
  });
  const listed = current.data?.items ?? [];
  // Someone who has just been restored is in both lists for a moment.
  const others = archived.data?.items.filter(({ id }) => !listed.some((one) => one.id === id)) ?? [];
  return { ...current, data: current.data && { items: [...listed, ...others] } } as PagedQuery<Person>;
}

export function describePerson({ fullName, email, archivedAt }: Person): { title: string; detail: string } {
  return { title: fullName, detail: archivedAt ? `Archived · ${email}` : email };
}
