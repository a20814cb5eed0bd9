import { answer, api } from '@chalkpost/api-client';
import { useQuery } from '@tanstack/react-query';

/** Enough to look past what is scheduled or canceled. */
const limit = 20;

export interface LastHomework {
  id: string;
  title: string;
}

/** What a person was sent last, if anything. */
export function useLastHomework(id: string): LastHomework | undefined {
  const { data } = useQuery({
    queryKey: ['/people', id, 'latest homework'],
    queryFn: () => answer(api.GET('/people/{id}/homework', { params: { path: { id }, query: { limit } } })),
  });
  // The list is in the order of writing, and what was scheduled may have left after what was written later.
  return (data?.items ?? [])
    .filter(({ recipient }) => recipient && recipient.status !== 'canceled')
    .map(({ instance }) => instance)
    .toSorted((one, other) => (other.sentAt ?? '').localeCompare(one.sentAt ?? ''))[0];
}
