import { answer, api, type Assignment } from '@chalkpost/api-client';
import { Dialog, ErrorState, useOverlay } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AssignHomeworkDialog } from '../assign/assign-homework-dialog';

/** The dialog for `?assign=ID`. After a reload, that homework may be on a page of the list that is not loaded. */
export function AssignOverlay({ listed }: { listed: Assignment[] | undefined }): ReactNode {
  const { values, close } = useOverlay('assign');
  const id = values.assign ?? '';
  const near = listed?.find((assignment) => assignment.id === id);
  const far = useQuery({
    queryKey: ['/assignments', id],
    queryFn: () => answer(api.GET('/assignments/{id}', { params: { path: { id } } })),
    enabled: id !== '' && listed !== undefined && !near,
    gcTime: 0,
  });
  const assignment = near ?? far.data;

  if (assignment) return <AssignHomeworkDialog key={id} assignment={assignment} onClose={close} />;
  return (
    far.error && (
      <Dialog title="Assign Homework" onClose={close}>
        <ErrorState title="Failed to fetch homework" description={far.error.message} onRetry={far.refetch} />
      </Dialog>
    )
  );
}
