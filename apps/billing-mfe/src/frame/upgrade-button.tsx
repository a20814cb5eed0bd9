import { useCurrentPlan } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, useMinute } from '@chalkpost/ui';
import { useId, type ReactNode } from 'react';
import styles from './upgrade-button.module.css';

const day = 86_400_000;
const urgentUnderDays = 7;

export function UpgradeButton(): ReactNode {
  const { openDialog } = useShell();
  const current = useCurrentPlan();
  const now = useMinute();
  const noteId = useId();
  if (!current?.enabled || current.plan.priceCents > 0) return null;

  const daysLeft = current.trialEndsAt ? (Date.parse(current.trialEndsAt) - now) / day : Infinity;
  const urgent = daysLeft < urgentUnderDays;
  return (
    <div className={styles.upgrade} data-urgent={urgent}>
      {urgent && (
        <span id={noteId} className={styles.note}>
          Trial ends {daysLeft < 1 ? 'within a day' : `in ${counted(Math.floor(daysLeft), 'day')}`}
        </span>
      )}
      <Button
        size="small"
        variant={urgent ? 'danger' : 'secondary'}
        aria-describedby={urgent ? noteId : undefined}
        onClick={() => openDialog('billing/upgrade', {})}
      >
        Upgrade
      </Button>
    </div>
  );
}
