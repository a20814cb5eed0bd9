import type { Recipient } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './submissions.module.css';

export function HomeworkLink({
  work,
}: {
  work: Pick<Recipient, 'assignmentId' | 'instanceId' | 'title'>;
}): ReactNode {
  return (
    <Link
      className={styles.homework}
      to={instanceAddress({ id: work.instanceId, assignmentId: work.assignmentId })}
    >
      {work.title}
    </Link>
  );
}
