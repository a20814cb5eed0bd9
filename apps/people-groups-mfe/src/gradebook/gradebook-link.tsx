import { ButtonLink } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function GradebookLink({ groupId }: { groupId: string }): ReactNode {
  return (
    <ButtonLink size="small" to={`/groups/${groupId}/gradebook`}>
      Gradebook
    </ButtonLink>
  );
}
