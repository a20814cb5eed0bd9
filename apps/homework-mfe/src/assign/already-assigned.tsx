import { answer, api, type AlreadyAssigned } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Target } from './target';

interface Check {
  /** The form waits for this check, so that the warning cannot come too late. A failed check does not block it. */
  checking: boolean;
  warning: ReactNode;
}

export function useAlreadyAssigned(
  subject: { assignmentId?: string; planId?: string },
  { audience }: { audience: Target['audience'] & { personIds?: string[] } },
): Check {
  const query = { ...subject, ...audience };
  const { data, isLoading } = useQuery({
    queryKey: ['/already-assigned', query],
    queryFn: () => answer(api.GET('/already-assigned', { params: { query } })),
    enabled: Boolean(subject.assignmentId ?? subject.planId),
    gcTime: 0,
    retry: false,
  });
  const warning = data && data.count > 0 && (
    <Alert tone="warning">{describe(data, subject.planId ? 'plan' : 'homework')}</Alert>
  );
  return { checking: isLoading, warning };
}

function describe({ count, openCount, names }: AlreadyAssigned, what: string) {
  const others = count > names.length ? [counted(count - names.length, 'other')] : [];
  const who = new Intl.ListFormat('en-GB').format([...names, ...others]);
  const some = openCount === count ? '' : ` for ${counted(openCount, 'student')}`;
  return [
    `${who} ${count === 1 ? 'has' : 'have'} already been assigned this ${what}.`,
    openCount > 0 && `It is still open or scheduled${some}.`,
    'If you go on, they get it a second time.',
    openCount > 0 && what === 'homework' && 'To fix a mistake, use Correct in its details instead.',
  ]
    .filter(Boolean)
    .join(' ');
}
