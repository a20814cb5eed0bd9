import { readStored, store, type Marking } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { useState } from 'react';
import { useSteadyOrder } from './use-steady-order';

export type Student = Marking['students'][number];

interface Students {
  /** In the order of the desk. While names are hidden, `fullName` is "Student 7". */
  students: Student[];
  hideNames: boolean;
  toggleNames: () => void;
}

export function useStudents(instanceId: string, byName: Student[]): Students {
  const storageName = `chalkpost:desk:${useShell().session.teacherId}`;
  const [hideNames, setHideNames] = useState(() => readStored(storageName)?.hideNames === true);
  const idOf = ({ personId }: Student) => personId;
  const named = useSteadyOrder(byName, idOf);
  // Sorted by name or by id, the order would say who is who.
  const shuffled = useSteadyOrder(
    byName
      .map((student) => ({ student, rank: hash(student.personId + instanceId) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ student }) => student),
    idOf,
  );

  function toggleNames() {
    store(storageName, { hideNames: !hideNames });
    setHideNames(!hideNames);
  }

  const students = hideNames ? shuffled.map((one, at) => ({ ...one, fullName: `Student ${at + 1}` })) : named;
  return { students, hideNames, toggleNames };
}

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}
