import { formatCount } from '@chalkpost/contract';
import { useState, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import type { Student } from '../use-students';
import styles from './by-question.module.css';

const [FIRST_SHOWN, MORE_SHOWN] = [4, 50];

/** Each name opens that student's work, at the question `row`. */
export function StudentLinks({ students, row }: { students: Student[]; row?: string }): ReactNode {
  const { goTo } = useDesk();
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <div className={styles.names}>
      {students.slice(0, shown).map(({ personId, fullName }) => (
        <button key={personId} type="button" dir="auto" onClick={() => goTo({ person: personId, row })}>
          {fullName}
        </button>
      ))}
      {students.length > shown && (
        <button type="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          {formatCount(students.length - shown)} more
        </button>
      )}
    </div>
  );
}
