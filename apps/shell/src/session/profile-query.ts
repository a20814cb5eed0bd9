import { ApiError, reach, type Profile } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const profileKey = ['session'];

export type Teacher = Profile & { betaFeatures: boolean };

/** The signed-in teacher, or null. The request also renews the cookie. */
export function useProfile(): UseQueryResult<Teacher | null> {
  return useQuery({ queryKey: profileKey, queryFn: fetchProfile, staleTime: 10_000 });
}

async function fetchProfile() {
  const response = await reach('/session.json');
  if (!response.ok) throw new ApiError(response.status, (await response.json().catch(() => ({}))) as object);
  return ((await response.json()) as { teacher: Teacher | null }).teacher;
}
