import type { Instance } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Progress } from '../display/progress';
import { Muted, Strong } from '../display/text';
import styles from './handed-in.module.css';
import { isScheduled } from './status-badge';
import { isHeldWhole } from './work-state';

/** Shows nothing while there is nobody who could hand in. */
export function HandedIn({ instance }: { instance: Instance }): ReactNode {
  const { submittedCount } = instance;
  const recipientCount = instance.recipientCount - instance.canceledCount;
  if (recipientCount === 0 || instance.type === 'none' || isScheduled(instance) || isHeldWhole(instance))
    return null;
  return (
    <div className={styles.handedIn}>
      <span>
        <Strong>{`${submittedCount} of ${recipientCount}`}</Strong> <Muted>handed in</Muted>
      </span>
      <Progress label="Handed in" value={submittedCount} max={recipientCount} />
    </div>
  );
}
