import { useInstallation } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { callAuth } from './call-auth';

export interface Invitation {
  /** Null for an installation's first link, which takes any address. */
  email: string | null;
}

/** The invitation in the page's URL. The request also stores it in a cookie, where either way of signing up finds it. */
export function useInvitation(): UseQueryResult<Invitation> {
  const token = useSearchParams()[0].get('invitation');
  const isNeeded = useInstallation()?.signUp.byInvitation === true;
  return useQuery({
    queryKey: ['/invitation', token],
    queryFn: () => callAuth<Invitation>('invitation', { token }),
    enabled: isNeeded && token !== null,
    staleTime: 'static',
  });
}
