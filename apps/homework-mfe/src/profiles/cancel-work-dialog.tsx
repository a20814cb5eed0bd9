import { answer, api, type Instance, type Recipient } from '@chalkpost/api-client';
import { Dialog, Found, Missing, type Kind } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { CancelDialog } from '../actions/cancel-dialog';
import { isCancelable, type Holder } from './cancelable';

const title = 'Cancel Homework';

interface CancelWorkProps {
  holder: Holder;
  instanceId: string;
  onClose: () => void;
}

export function CancelWorkDialog({ holder, instanceId, onClose }: CancelWorkProps): ReactNode {
  return (
    <Found kind={workOf(holder)} id={instanceId} once title={title} onClose={onClose}>
      {({ instance, recipient }) =>
        isCancelable(holder, instance, recipient) ? (
          <CancelDialog instance={instance} recipient={recipient} onClose={onClose} />
        ) : (
          <Dialog title={title} onClose={onClose}>
            <Missing title="There is nothing to cancel here" onClose={onClose} />
          </Dialog>
        )
      }
    </Found>
  );
}

function workOf(holder: Holder): Kind<{ instance: Instance; recipient?: Recipient }> {
  async function recipientOf(id: string) {
    if (!('personId' in holder)) return undefined;
    const params = { path: { id }, query: holder };
    return (await answer(api.GET('/instances/{id}/recipients', { params }))).items[0];
  }

  return {
    name: `work of ${JSON.stringify(holder)}`,
    fetch: async (id) => {
      const [instance, recipient] = await Promise.all([
        answer(api.GET('/instances/{id}', { params: { path: { id } } })),
        recipientOf(id),
      ]);
      return { instance, recipient };
    },
    gone: 'Homework not found',
    failure: 'Failed to fetch assignment details',
  };
}
