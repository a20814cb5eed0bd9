import { lazyDialog } from '@chalkpost/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useActionOverlay } from './actions/use-action-overlay';
import { useReviewOverlay } from './review/use-review-overlay';

const ReviewDialog = lazyDialog(() => import('./review/review-dialog'), 'ReviewDialog');
const ActionDialog = lazyDialog(() => import('./actions/action-dialog'), 'ActionDialog');

/** The hand-in and the action that the URL names. A review pages among the hand-ins of its instance by default. */
export function WorkDialogs({
  among,
}: Partial<Pick<ComponentProps<typeof ReviewDialog>, 'among'>>): ReactNode {
  const { work } = useReviewOverlay();
  const { action } = useActionOverlay().values;
  return (
    <>
      {work && <ReviewDialog work={work} among={among ?? { instanceId: work.instanceId }} />}
      {action && <ActionDialog />}
    </>
  );
}
