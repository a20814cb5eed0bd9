import { callAuth } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export interface Credentials {
  email: string;
  hasPassword: boolean;
  requestedEmail: string | null;
}

export function useCredentials(): UseQueryResult<Credentials> {
  return useQuery({ queryKey: ['/credentials'], queryFn: () => callAuth<Credentials>('credentials') });
}
