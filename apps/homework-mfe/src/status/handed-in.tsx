import type { Instance, InstancePart } from '@chalkpost/api-client';
import { isHeldWhole } from '@chalkpost/contract';
import { Muted, Progress, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './handed-in.module.css';

/** Shows nothing while there is nobody who could hand in. */
export function HandedIn({ instance, part }: { instance: Instance; part?: InstancePart }): ReactNode {
  const { submittedCount, assignedCount } = part ?? instance;
  if (assignedCount === 0 || instance.type === 'none' || isHeldWhole(instance)) return null;
  return (
    <div className={styles.handedIn}>
      <span>
        <Strong>{`${submittedCount} of ${assignedCount}`}</Strong> <Muted>handed in</Muted>
      </span>
      <Progress label="Handed in" value={submittedCount} max={assignedCount} />
    </div>
  );
}
