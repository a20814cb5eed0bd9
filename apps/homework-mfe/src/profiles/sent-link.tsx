import { ButtonLink } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function SentLink({ filter }: { filter: { person: string } | { group: string } }): ReactNode {
  return (
    <ButtonLink size="small" variant="ghost" to={`/sent?${new URLSearchParams(filter)}`}>
      See in Sent
    </ButtonLink>
  );
}
