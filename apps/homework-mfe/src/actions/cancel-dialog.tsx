import { api } from '@chalkpost/api-client';
import { Checkbox, ConfirmDialog, targetName } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { EitherProps } from './dialog-props';
import { workParams } from './work';

export function CancelDialog({ instance, recipient, onClose }: EitherProps): ReactNode {
  const [notify, setNotify] = useState(false);
  const body = { notify };
  const name = recipient?.fullName ?? targetName(instance);
  const canBeTold = recipient ? recipient.delivery === 'sent' : instance.sentAt !== null;

  return (
    <ConfirmDialog
      title="Cancel Assignment"
      question={`Cancel "${instance.title}" for ${name}? Work that was handed in stays. This action cannot be undone.`}
      confirmLabel="Cancel Assignment"
      cancelLabel="Keep It"
      choice={notify}
      send={(headers) =>
        recipient
          ? api.POST('/instances/{id}/recipients/{personId}/cancel', {
              params: workParams(recipient),
              body,
              headers,
            })
          : api.POST('/instances/{id}/cancel', { params: { path: { id: instance.id } }, body, headers })
      }
      done={{ title: 'Assignment Canceled', message: 'The assignment has been canceled successfully' }}
      onClose={onClose}
    >
      {canBeTold && (
        <Checkbox
          label="Tell them by email that it is canceled"
          checked={notify}
          onChange={({ target }) => setNotify(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
