import { lazyDialog, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Holder } from './cancelable';

const CancelWorkDialog = lazyDialog(() => import('./cancel-work-dialog'), 'CancelWorkDialog');

/** The dialog for `&cancel=INSTANCE`. */
export function CancelOverlay({ holder }: { holder: Holder }): ReactNode {
  const { values, close } = useOverlay('cancel');
  return values.cancel && <CancelWorkDialog holder={holder} instanceId={values.cancel} onClose={close} />;
}
