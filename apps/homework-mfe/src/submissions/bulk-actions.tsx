import type { Submission } from '@chalkpost/api-client';
import { deskAddress } from '@chalkpost/contract';
import { Button, ButtonLink, lazyDialog } from '@chalkpost/ui';
import { Check, ClipboardCheck, Send, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allows } from '../actions/allows';
import type { BulkAction } from './bulk-requests';
import styles from './received.module.css';
import { reviewEffect } from './review-effect';

const BulkReviewDialog = lazyDialog(() => import('./bulk-review-dialog'), 'BulkReviewDialog');

const offers = [
  {
    action: 'return',
    label: 'Return Marks',
    icon: Send,
    fits: (item: Submission) => item.marksHeld || (item.status === 'submitted' && item.score !== null),
  },
  {
    action: 'review',
    label: 'Mark Reviewed',
    icon: Check,
    fits: (item: Submission) => reviewEffect(item) === 'closes',
  },
  { action: 'reopen', label: 'Reopen', icon: Undo2, fits: (item: Submission) => allows(item, 'reopen') },
] as const;

interface BulkActionsProps {
  selected: Submission[];
  /** Given those that the action left as they were, which stay selected. */
  onDone: (left: Submission[]) => void;
}

export function BulkActions({ selected, onDone }: BulkActionsProps): ReactNode {
  const [asked, setAsked] = useState<{ action: BulkAction; items: Submission[] }>();
  const [first] = selected;
  return (
    <div className={styles.bulk}>
      {first && selected.every(({ instanceId }) => instanceId === first.instanceId) && (
        <ButtonLink
          size="small"
          icon={ClipboardCheck}
          to={deskAddress(first.instanceId, { personId: first.personId })}
        >
          Open in Desk
        </ButtonLink>
      )}
      {offers.map(({ action, label, icon, fits }) => {
        const items = selected.filter(fits);
        return (
          items.length > 0 && (
            <Button key={action} size="small" icon={icon} onClick={() => setAsked({ action, items })}>
              {label} ({items.length})
            </Button>
          )
        );
      })}
      {asked && (
        <BulkReviewDialog
          {...asked}
          onDone={(done) => onDone(selected.filter((item) => !done.includes(item)))}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}
