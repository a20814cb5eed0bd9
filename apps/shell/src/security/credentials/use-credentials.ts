import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { callAuth } from '../../auth/call-auth';

export interface Credentials {
  email: string;
  hasPassword: boolean;
  requestedEmail: string | null;
}

export function useCredentials(): UseQueryResult<Credentials> {
  return useQuery({ queryKey: ['/credentials'], queryFn: () => callAuth<Credentials>('credentials') });
}
