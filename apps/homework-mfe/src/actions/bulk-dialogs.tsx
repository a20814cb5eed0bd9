import { answer, api } from '@chalkpost/api-client';
import { isUnreached } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { allows } from './allows';
import { BulkDialog } from './bulk-dialog';
import type { InstanceProps } from './dialog-props';

const nobodyOwes = 'Nobody owes this homework any more.';

export function RemindAllDialog(props: InstanceProps): ReactNode {
  const params = { path: { id: props.instance.id } };
  const body = { personIds: props.part?.recipients.map(({ personId }) => personId) };
  return (
    <BulkDialog
      {...props}
      title="Remind Those Who Have Not Handed In"
      submitLabel="Send Reminder"
      concerns={(recipient) => allows(recipient, 'remind')}
      question={(names) => `A reminder goes to ${names} now.`}
      leftOut="Nobody is reminded who has unsubscribed or is archived, or whom the homework has not reached."
      nobody={nobodyOwes}
      send={async (headers) =>
        (await answer(api.POST('/instances/{id}/remind', { params, body, headers }))).remindedCount
      }
      done={(howMany) => `Reminder queued for ${howMany}`}
    />
  );
}

export function ResendAllDialog(props: InstanceProps): ReactNode {
  const params = { path: { id: props.instance.id } };
  return (
    <BulkDialog
      {...props}
      title="Resend to All"
      submitLabel="Resend"
      concerns={(recipient) => allows(recipient, 'resend')}
      question={(names) => `The homework is emailed again to ${names}.`}
      leftOut="Nobody is emailed who has unsubscribed, or for whom the homework is held."
      nobody={nobodyOwes}
      send={(headers) => api.POST('/instances/{id}/resend', { params, headers })}
      done={(howMany) => `Sending again to ${howMany}`}
    />
  );
}

export function ResendUndeliveredDialog(props: InstanceProps): ReactNode {
  const params = { path: { id: props.instance.id } };
  const body = { onlyUndelivered: true };
  return (
    <BulkDialog
      {...props}
      title="Resend Undelivered"
      submitLabel="Resend"
      among={isUnreached}
      concerns={(recipient) => allows(recipient, 'resend')}
      question={(names) => `What did not arrive is emailed again to ${names}.`}
      leftOut="They get no mail from you, since they have unsubscribed or been deleted."
      nobody="No email is left to send again."
      send={(headers) => api.POST('/instances/{id}/resend', { params, body, headers })}
      done={(howMany) => `Sending again to ${howMany}`}
    />
  );
}

export function TickOffAllDialog(props: InstanceProps): ReactNode {
  const params = { path: { id: props.instance.id } };
  return (
    <BulkDialog
      {...props}
      title="Mark All Done"
      submitLabel="Mark Done"
      concerns={(recipient) => allows(recipient, 'mark-done')}
      question={(names) =>
        `For work collected on paper: it is marked as done for ${names}, and no email is sent. Hand-ins still await your review.`
      }
      nobody={nobodyOwes}
      send={(headers) => api.POST('/instances/{id}/mark-done', { params, headers })}
      done={(howMany) => `Marked as done for ${howMany}`}
    />
  );
}
