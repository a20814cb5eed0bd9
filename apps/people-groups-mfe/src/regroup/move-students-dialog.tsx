import { allPages, api, type Group } from '@chalkpost/api-client';
import { formatCount, limits } from '@chalkpost/contract';
import { Dialog, Loaded, Missing } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RegroupForm } from './regroup-form';

/** Moves a whole class, or those of it who stay ticked. */
export function MoveStudentsDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const { id: groupId, name, memberCount } = group;
  const members = useQuery({
    queryKey: ['members-to-move', groupId],
    queryFn: () =>
      allPages(
        (page) => api.GET('/people', { params: { query: { groupId, ...page } } }),
        limits.peopleAtOnce,
      ),
    staleTime: 'static',
    gcTime: 0,
  });
  const limit = `These are the first ${formatCount(limits.peopleAtOnce)} of ${formatCount(memberCount)}. Move them, and then the next ones.`;

  return (
    <Dialog
      title={`Move Students from ${name}`}
      description={memberCount > limits.peopleAtOnce ? limit : undefined}
      onClose={onClose}
    >
      <Loaded query={members} failure="Failed to fetch group members">
        {(people) =>
          people.some(({ groupIds }) => groupIds.includes(groupId)) ? (
            <RegroupForm mode="move" people={people} groupId={groupId} choosable onClose={onClose} />
          ) : (
            <Missing title={`${name} has nobody to move`} onClose={onClose} />
          )
        }
      </Loaded>
    </Dialog>
  );
}
