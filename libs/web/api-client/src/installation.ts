import { useQuery } from '@tanstack/react-query';
import { ApiError } from './api-error';
import { reach } from './client';

/** Public, and outside `/api/v1`, so the generated schema does not describe it. */
export interface Installation {
  mail: 'mailbox' | 'smtp';
  /** The mail server is unavailable or refuses mail. `GET /status` tells a teacher why. */
  mailIsStopped: boolean;
  studentLinks: boolean;
  supportEmail?: string;
  repliesAreRead: boolean;
  /** With any `domains`, only addresses in them can have an account. */
  signUp: { open: boolean; byInvitation?: true; domains: string[] };
  /** The name of the single sign-on provider, if there is one. */
  sso?: string;
}

/** Live updates refresh it for a teacher. Nobody else gets those, so a page that needs it fresh must poll. */
export function useInstallation(refetchInterval?: number): Installation | undefined {
  return useQuery({
    queryKey: ['/installation.json'],
    queryFn: fetchInstallation,
    staleTime: Infinity,
    refetchInterval,
  }).data;
}

async function fetchInstallation() {
  const response = await reach('/installation.json');
  if (!response.ok) throw new ApiError(response.status, {});
  return (await response.json()) as Installation;
}
