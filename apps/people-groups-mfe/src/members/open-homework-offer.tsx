import { answer, api } from '@chalkpost/api-client';
import { Checkbox, Muted, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';

interface OfferProps extends Omit<ComponentProps<typeof Checkbox>, 'label'> {
  /** The groups that are being joined. */
  groupIds: string[];
}

async function openHomeworkOf(groupIds: string[]): Promise<string[]> {
  const titles = new Map<string, string>();
  // One after another, since an import may name hundreds of groups.
  for (const groupId of groupIds) {
    const { items } = await answer(api.GET('/instances', { params: { query: { groupId, offered: true } } }));
    for (const { id, title } of items) titles.set(id, title);
  }
  return [...titles.values()];
}

/** The checkbox for `sendOpenHomework`, wherever somebody joins. It shows only if there is something to send. */
export function OpenHomeworkOffer({ groupIds, ...checkbox }: OfferProps): ReactNode {
  const { data: titles, isError } = useQuery({
    queryKey: ['open-homework', groupIds],
    queryFn: () => openHomeworkOf(groupIds),
  });
  if (!titles?.length && !isError) return null;
  return (
    <Stack gap={0}>
      <Checkbox
        label={`Also send them the ${groupIds.length > 1 ? "groups'" : "group's"} open homework`}
        {...checkbox}
      />
      {titles && <Muted clamp>{titles.join(', ')}</Muted>}
    </Stack>
  );
}
