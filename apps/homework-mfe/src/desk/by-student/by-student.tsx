import { formatScore } from '@chalkpost/contract';
import { EmptyState, Loaded } from '@chalkpost/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { useKeys } from '../keys/use-keys';
import { useTypeAhead } from '../keys/use-type-ahead';
import { nextWanted } from '../place';
import { Rail } from '../rail';
import { workQuery } from '../requests';
import type { Student } from '../use-students';
import { isOnDesk, stateLabels } from './states';
import { StudentSheet } from './student-sheet';
import { useUnlessOutdated } from './use-unless-outdated';

export function ByStudent(): ReactNode {
  const { students, place, goTo } = useDesk();
  const at = students.findIndex(({ personId }) => personId === place.person);
  const student = students[at];
  const show = (to?: Student) => to && goTo({ person: to.personId });
  const [next, previous] = [() => show(students[at + 1]), () => show(students[at - 1])];
  useKeys({ j: next, ArrowRight: next, k: previous, ArrowLeft: previous });

  const items = students.map(({ personId, fullName, state, score }) => {
    const { word, tone } = stateLabels[state];
    return {
      id: personId,
      title: fullName,
      note: score === null ? word : `${word} · ${formatScore(score)}`,
      tone,
    };
  });
  return (
    <div className={styles.mode}>
      <Rail noun="student" items={items} at={at} onChoose={(person) => goTo({ person })} />
      {student ? (
        <Work student={student} at={at} />
      ) : (
        <div className={styles.work}>
          <EmptyState title="This student has not handed in. Choose another from the list." />
        </div>
      )}
    </div>
  );
}

function Work({ student, at }: { student: Student; at: number }) {
  const { instanceId, questions, students, goTo } = useDesk();
  const [open, setOpen] = useState(questions.length === 0);
  const client = useQueryClient();
  const query = useQuery(workQuery({ instanceId, personId: student.personId }));
  const shown = { ...query, data: useUnlessOutdated(student, query) };
  useTypeAhead(shown);

  const nextOnDesk = nextWanted(students, at, isOnDesk)?.personId;
  const [previous, next, afterNext] = [-1, 1, 2].map((step) => students[at + step]?.personId);
  useEffect(() => {
    for (const personId of [next, nextOnDesk, afterNext, previous])
      if (personId) void client.prefetchQuery(workQuery({ instanceId, personId }));
  }, [client, instanceId, previous, next, afterNext, nextOnDesk]);

  const loaded = (
    <Loaded query={shown} failure="Failed to load the hand-in">
      {(work) => (
        <StudentSheet
          key={student.personId}
          student={student}
          work={work}
          instructions={{ open, setOpen }}
          onNext={nextOnDesk ? () => goTo({ person: nextOnDesk }) : undefined}
        />
      )}
    </Loaded>
  );
  return <div className={shown.data ? styles.panes : styles.work}>{loaded}</div>;
}
