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

interface ActionOverlay extends Omit<Overlay<'action' | 'of' | 'for' | 'in'>, 'open'> {
  openForAll: (action: InstanceAction, instanceId: string, groupId?: string) => void;
  openFor: (action: RecipientAction, work: WorkName) => void;
}

/**
 * `?action=extend&of=INSTANCE` is about a whole instance, with `&in=GROUP` about one group's part of it, and with
 * `&for=PERSON` about one recipient.
 */
export function useActionOverlay(): ActionOverlay {
  const { values, open, close } = useOverlay('action', 'of', 'for', 'in');
  return {
    values,
    close,
    openForAll: (action, instanceId, groupId) => open({ action, of: instanceId, in: groupId }),
    openFor: (action, { instanceId, personId }) => open({ action, of: instanceId, for: personId }),
  };
}
