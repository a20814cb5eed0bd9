import { Alert, Button, Prose, Row } from '@chalkpost/ui';
import { Check, CircleAlert, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnnotationSaving } from '../../annotating/saving/save-queue';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { hasUnsaved, type Step } from './save-queue';

const icons = { Saved: Check, Saving: RefreshCw, 'Not saved': CircleAlert };
const SHOWN_REFUSALS = 5;

export function SaveState(): ReactNode {
  const { saving, typing } = useDesk();
  const annotations = useAnnotationSaving();
  const failed = saving.failure !== undefined || saving.refusals.length > 0 || annotations === 'failed';
  const busy = hasUnsaved(saving) || typing.active || annotations === 'saving';
  const state = failed ? 'Not saved' : busy ? 'Saving' : 'Saved';
  const Icon = icons[state];
  return (
    <span className={styles.saveState} data-failed={failed} role="status" aria-live="off">
      <Icon size={14} />
      {state}
    </span>
  );
}

export function SaveFailures(): ReactNode {
  const { saving, queue, goTo } = useDesk();
  const { failure, refusals } = saving;
  const retry = (
    <Button size="small" onClick={() => queue.resume()}>
      Try Again
    </Button>
  );
  return (
    <>
      {failure && (
        <Alert tone="danger" action={retry}>
          {failure.message} Your changes are kept in this tab, and Chalkpost keeps trying to save them.
        </Alert>
      )}
      {refusals.slice(0, SHOWN_REFUSALS).map(({ step, error }, at) => (
        <Alert
          key={at}
          tone="danger"
          action={
            <Row>
              <Button size="small" onClick={() => goTo(step.place)}>
                Show
              </Button>
              <Button size="small" onClick={() => queue.dismissRefusal(step)}>
                Dismiss
              </Button>
            </Row>
          }
        >
          {step.label} failed. {error.message}
          {commentIn(step) && <Prose>{`You wrote: ${commentIn(step)}`}</Prose>}
        </Alert>
      ))}
    </>
  );
}

function commentIn({ changes: [change] }: Step) {
  return change && 'mark' in change ? change.mark.comment : undefined;
}
