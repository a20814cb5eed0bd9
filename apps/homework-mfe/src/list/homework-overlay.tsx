import { answer, api, type Assignment } from '@chalkpost/api-client';
import { Dialog, ErrorState, useOverlay } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';

interface HomeworkOverlayProps {
  name: 'assign' | 'delete';
  /** Heads the dialog that says why the homework could not be loaded. */
  title: string;
  listed: Assignment[] | undefined;
  dialog: ComponentType<{ assignment: Assignment; onClose: () => void }>;
}

/** The dialog for `?name=ID`. After a reload, that homework may be on a page of the list that is not loaded. */
export function HomeworkOverlay({ name, title, listed, dialog: Found }: HomeworkOverlayProps): ReactNode {
  const { values, close } = useOverlay(name);
  const id = values[name] ?? '';
  const near = listed?.find((assignment) => assignment.id === id);
  const far = useQuery({
    queryKey: ['/assignments', id],
    queryFn: () => answer(api.GET('/assignments/{id}', { params: { path: { id } } })),
    enabled: id !== '' && listed !== undefined && !near,
    gcTime: 0,
  });
  const assignment = near ?? far.data;

  if (assignment) return <Found key={id} assignment={assignment} onClose={close} />;
  return (
    far.error && (
      <Dialog title={title} onClose={close}>
        <ErrorState title="Failed to fetch homework" description={far.error.message} onRetry={far.refetch} />
      </Dialog>
    )
  );
}
