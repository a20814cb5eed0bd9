import { answer, api, type Instance, type Recipient } from '@chalkpost/api-client';
import { Dialog, ErrorState } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { PaperFeedbackDialog } from '../review/paper-feedback-dialog';
import { RemindAllDialog, ResendAllDialog, ResendUndeliveredDialog, TickOffAllDialog } from './bulk-dialogs';
import { CancelDialog } from './cancel-dialog';
import type { RecipientProps, InstanceProps } from './dialog-props';
import { ExtendDialog } from './extend-dialog';
import { FixAddressDialog } from './fix-address-dialog';
import { LinksDialog } from './links-dialog';
import { ReplaceLinksDialog } from './replace-links-dialog';
import { RescheduleDialog, SendNowDialog } from './reschedule-dialogs';
import { useActionOverlay, type RecipientAction, type InstanceAction } from './use-action-overlay';
import { fetchRecipient, fetchRecipients } from './work';

const forAll: Record<InstanceAction, ComponentType<InstanceProps>> = {
  remind: RemindAllDialog,
  resend: ResendAllDialog,
  'resend-undelivered': ResendUndeliveredDialog,
  'tick-off': TickOffAllDialog,
  extend: ExtendDialog,
  cancel: CancelDialog,
  links: LinksDialog,
  reschedule: RescheduleDialog,
  'send-now': SendNowDialog,
};

const forOne: Record<RecipientAction, ComponentType<RecipientProps>> = {
  extend: ExtendDialog,
  cancel: CancelDialog,
  links: LinksDialog,
  'fix-address': FixAddressDialog,
  'replace-links': ReplaceRecipientLinks,
  feedback: PaperFeedbackDialog,
};

/** The dialog about an instance or a recipient that the URL names. */
export function ActionDialog(): ReactNode {
  const { values, close } = useActionOverlay();
  const { action, of: instanceId, for: personId } = values;
  if (!action || !instanceId || !Object.hasOwn(personId ? forOne : forAll, action)) return null;
  const groupId = !personId && ['remind', 'extend'].includes(action) ? values.in : undefined;
  const key = [action, instanceId, personId, groupId].join();
  return <Opened key={key} {...{ action, instanceId, personId, groupId }} onClose={close} />;
}

interface OpenedProps {
  action: string;
  instanceId: string;
  personId?: string;
  groupId?: string;
  onClose: () => void;
}

function Opened({ action, instanceId, personId, groupId, onClose }: OpenedProps) {
  const { data, error, refetch } = useQuery({
    queryKey: ['action', action, instanceId, personId, groupId],
    queryFn: (): Promise<[Instance, Recipient | undefined, Recipient[] | undefined]> =>
      Promise.all([
        answer(api.GET('/instances/{id}', { params: { path: { id: instanceId } } })),
        personId ? fetchRecipient({ instanceId, personId }) : undefined,
        groupId ? fetchRecipients(instanceId, groupId) : undefined,
      ]),
    // The dialog shows the state from when it opened, so that its own command does not change its text.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });

  if (!data) {
    return (
      error && (
        <Dialog title="Something went wrong" onClose={onClose}>
          <ErrorState title="Failed to fetch data" description={error.message} onRetry={refetch} />
        </Dialog>
      )
    );
  }
  const [instance, recipient, recipients] = data;
  if (!recipient) {
    const ForAll = forAll[action as InstanceAction];
    const name = instance.groups.find(({ id }) => id === groupId)?.name ?? 'another group';
    return <ForAll instance={instance} part={recipients && { name, recipients }} onClose={onClose} />;
  }
  const ForOne = forOne[action as RecipientAction];
  return <ForOne instance={instance} recipient={recipient} onClose={onClose} />;
}

function ReplaceRecipientLinks({ recipient: { personId, fullName, noMailReason }, onClose }: RecipientProps) {
  const person = { id: personId, fullName, unsubscribed: noMailReason === 'unsubscribed' };
  return <ReplaceLinksDialog person={person} onClose={onClose} />;
}
