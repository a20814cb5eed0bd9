import { answer, api } from '@chalkpost/api-client';
import { ButtonLink } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { CopyPlus } from 'lucide-react';
import type { ReactNode } from 'react';

/** Enough to look past what is scheduled or canceled. */
const limit = 20;

/** Shows nothing for someone who has not been sent homework. */
export function LastHomeworkLink({ personId: id }: { personId: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['/people', id, 'latest homework'],
    queryFn: () => answer(api.GET('/people/{id}/homework', { params: { path: { id }, query: { limit } } })),
  });
  // The list is in the order of writing, and what was scheduled may have left after what was written later.
  const [last] = (data?.items ?? [])
    .filter(({ recipient }) => recipient && recipient.status !== 'canceled')
    .map(({ instance }) => instance)
    .toSorted((one, other) => (other.sentAt ?? '').localeCompare(one.sentAt ?? ''));
  if (!last) return null;
  return (
    <ButtonLink icon={CopyPlus} title={last.title} to={`/homework/send?person=${id}&again=${last.id}`}>
      Start from Last Homework
    </ButtonLink>
  );
}
