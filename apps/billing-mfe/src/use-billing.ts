import { answer, api, type Billing } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useBilling(): UseQueryResult<Billing> {
  return useQuery({ queryKey: ['/billing'], queryFn: () => answer(api.GET('/billing')) });
}
