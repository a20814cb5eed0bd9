import { api } from '@chalkpost/api-client';
import { ConfirmDialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { RecipientProps } from './dialog-props';

export function ReplaceLinksDialog({ recipient, onClose }: RecipientProps): ReactNode {
  const { personId: id, fullName, delivery } = recipient;
  const then =
    delivery === 'unsubscribed'
      ? 'They have unsubscribed, so you will need to pass the new ones on yourself.'
      : 'Their open homework is emailed again with new ones.';
  return (
    <ConfirmDialog
      title="Replace Links"
      question={`Every link that ${fullName} has from you stops working, for all homework. ${then}`}
      confirmLabel="Replace Links"
      send={(headers) => api.POST('/people/{id}/replace-links', { params: { path: { id } }, headers })}
      done={{ message: `The links of ${fullName} have been replaced` }}
      onClose={onClose}
    />
  );
}
