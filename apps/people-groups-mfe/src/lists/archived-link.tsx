import type { PagedQuery } from '@chalkpost/api-client';
import { formatCount } from '@chalkpost/contract';
import { ButtonLink } from '@chalkpost/ui';
import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';

interface ArchivedLinkProps {
  useItems: (filter: { archived: true }) => PagedQuery<unknown>;
}

/** For a list that is empty, perhaps because all of it has been archived. */
export function ArchivedLink({ useItems }: ArchivedLinkProps): ReactNode {
  const total = useItems({ archived: true }).data?.total;
  const params = new URLSearchParams(useLocation().search);
  params.set('archived', 'true');
  if (!total) return null;
  return (
    <ButtonLink to={{ search: params.toString() }} icon={Archive}>
      Archived ({formatCount(total)})
    </ButtonLink>
  );
}
