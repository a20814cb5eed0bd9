import { ApiError, type Person } from '@chalkpost/api-client';
import { Loaded } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { people, useProfile } from '../address/subjects';
import { DuplicateQuestion } from '../forms/duplicate-question';

interface ArchivedNamesakeProps {
  id: string;
  /** The button that restores them. */
  children: (person: Person) => ReactNode;
}

/** It names them as they are stored, since the teacher may have typed on since the refusal. */
export function ArchivedNamesake({ id, children }: ArchivedNamesakeProps): ReactNode {
  return (
    <Loaded query={useProfile(people, id)} failure={people.failure}>
      {(person) => (
        <DuplicateQuestion
          question={`${person.fullName} (${person.email}) is archived. Restore them, with their work and marks, and they join the groups that you have chosen.`}
        >
          {children(person)}
        </DuplicateQuestion>
      )}
    </Loaded>
  );
}

/** The id of the archived person who is the reason for a refusal. */
export function archivedPersonIn(error: Error | null): string | undefined {
  return error instanceof ApiError && error.problem.code === 'person-archived'
    ? error.problem.personId
    : undefined;
}
