import { answer, api, type Instance, type PagedQuery } from '@chalkpost/api-client';
import { Card, EmptyState, Loading, Paged, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { InstanceCard } from './instance-card';

/** The newest instance is unfolded, unless `?sending=` asks for another, which then comes first, however old it is. */
export function InstanceCards({ instances }: { instances: PagedQuery<Instance> }): ReactNode {
  const id = useSearchParams()[0].get('sending') ?? '';
  const listed = instances.data?.items.find((instance) => instance.id === id);
  const older = useQuery({
    queryKey: ['/instances', id],
    queryFn: () => answer(api.GET('/instances/{id}', { params: { path: { id } } })),
    enabled: id !== '' && instances.hasNextPage && !listed,
  });
  const isOwn = older.data?.assignmentId === instances.data?.items[0]?.assignmentId;
  const asked = listed ?? (isOwn ? older.data : undefined);
  if (older.isLoading) return <Loading />;

  return (
    <Paged
      query={instances}
      failure="Failed to fetch homework assignments"
      empty={
        <Card>
          <EmptyState
            icon={Send}
            title="Not sent yet"
            description="Assign it to see here who has handed in."
          />
        </Card>
      }
    >
      {(items) => (
        <Stack gap={3}>
          {(asked ? [asked, ...items.filter((other) => other !== asked)] : items).map((instance, index) => (
            <InstanceCard key={instance.id} instance={instance} first={index === 0} />
          ))}
        </Stack>
      )}
    </Paged>
  );
}
