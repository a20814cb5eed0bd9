import { Button, Row, useOverlay } from '@chalkpost/ui';
import { useId, type ReactNode } from 'react';
import { PeopleTable } from '../table/people-table';
import styles from './profile.module.css';

export function GroupMembers({ groupId }: { groupId: string }): ReactNode {
  const id = useId();
  const managing = useOverlay('members');
  return (
    <section className={styles.members} aria-labelledby={id}>
      <Row spread>
        <h2 id={id}>Members</h2>
        <Button size="small" onClick={() => managing.open({ members: groupId })}>
          Manage
        </Button>
      </Row>
      <PeopleTable groupId={groupId} />
    </section>
  );
}
