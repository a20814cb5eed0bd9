import { answer, api, hasStatus, type Profile } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const profileKey = ['session'];

/** The signed-in teacher, or null. Asking also renews the cookie. */
export function useProfile(): UseQueryResult<Profile | null> {
  return useQuery({ queryKey: profileKey, queryFn: fetchProfile, staleTime: 10_000 });
}

async function fetchProfile() {
  try {
    return await answer(api.GET('/profile'));
  } catch (error) {
    if (hasStatus(error) && error.status === 401) return null;
    throw error;
  }
}
