import { formatCount } from '@chalkpost/contract';
import { ButtonLink } from '@chalkpost/ui';
import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

/** For a list that is empty, perhaps because all of it has been archived. */
export function ArchivedLink({ total }: { total: number | null | undefined }): ReactNode {
  const params = new URLSearchParams(useLocation().search);
  params.set('archived', 'true');
  if (!total) return null;
  return (
    <ButtonLink to={{ search: params.toString() }} icon={Archive}>
      Archived ({formatCount(total)})
    </ButtonLink>
  );
}
