import { useOverlay, type Overlay } from '@chalkpost/ui';
import type { WorkName } from './work';

export type InstanceAction =
  | 'remind'
  | 'resend'
  | 'resend-undelivered'
  | 'tick-off'
  | 'extend'
  | 'cancel'
  | 'links'
  | 'reschedule'
  | 'send-now';

export type RecipientAction = 'extend' | 'cancel' | 'links' | 'fix-address' | 'replace-links' | 'feedback';

interface ActionOverlay extends Omit<Overlay<'action' | 'of' | 'for'>, 'open'> {
  openForAll: (action: InstanceAction, instanceId: string) => void;
  openFor: (action: RecipientAction, work: WorkName) => void;
}

/** `?action=extend&of=INSTANCE` is about a whole instance, and with `&for=PERSON` about one recipient. */
export function useActionOverlay(): ActionOverlay {
  const { values, open, close } = useOverlay('action', 'of', 'for');
  return {
    values,
    close,
    openForAll: (action, instanceId) => open({ action, of: instanceId }),
    openFor: (action, { instanceId, personId }) => open({ action, of: instanceId, for: personId }),
  };
}
