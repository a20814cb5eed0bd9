import { api, type Instance, type Recipient } from '@chalkpost/api-client';
import { Checkbox, ConfirmDialog } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { targetName } from '../status/target-name';
import { NextStepWarning } from './next-step-warning';

interface CancelDialogProps {
  instance: Instance;
  /** Without one, the whole instance is canceled. */
  recipient?: Recipient;
  onClose: () => void;
}

export function CancelDialog({ instance, recipient, onClose }: CancelDialogProps): ReactNode {
  const [notify, setNotify] = useState(false);
  const body = { notify };
  const name = recipient?.fullName ?? targetName(instance);
  const canBeTold = recipient ? recipient.delivery === 'sent' : instance.sentAt !== null;

  return (
    <ConfirmDialog
      title="Cancel Homework"
      question={`Cancel "${instance.title}" for ${name}? Work that was handed in stays. This action cannot be undone.`}
      confirmLabel="Cancel Homework"
      cancelLabel="Keep It"
      choice={notify}
      send={(headers) =>
        recipient
          ? api.POST('/instances/{id}/recipients/{personId}/cancel', {
              params: { path: { id: instance.id, personId: recipient.personId } },
              body,
              headers,
            })
          : api.POST('/instances/{id}/cancel', { params: { path: { id: instance.id } }, body, headers })
      }
      failure="Failed to cancel assignment"
      done={{ title: 'Assignment Canceled', message: 'The assignment has been canceled successfully' }}
      onClose={onClose}
    >
      <NextStepWarning instance={instance} byName={recipient !== undefined} />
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
