import { api, type Person } from '@chalkpost/api-client';
import { ConfirmDialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface ReplaceLinksDialogProps {
  person: Pick<Person, 'id' | 'fullName' | 'unsubscribed'>;
  onClose: () => void;
}

export function ReplaceLinksDialog({ person, onClose }: ReplaceLinksDialogProps): ReactNode {
  const { id, fullName, unsubscribed } = person;
  const then = unsubscribed
    ? 'They have unsubscribed, so you will need to pass the new ones on yourself.'
    : 'Their open homework is emailed again with new ones.';
  return (
    <ConfirmDialog
      title="Replace Links"
      question={`Every link that ${fullName} has from you stops working, for all homework. ${then}`}
      confirmLabel="Replace Links"
      send={(headers) => api.POST('/people/{id}/replace-links', { params: { path: { id } }, headers })}
      failure="Failed to replace the links"
      done={{ message: `The links of ${fullName} have been replaced` }}
      onClose={onClose}
    />
  );
}
