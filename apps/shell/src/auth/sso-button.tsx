import { useInstallation } from '@chalkpost/api-client';
import { Button, FailureAlert, Stack } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import styles from './auth-page.module.css';
import { callAuth } from './call-auth';

export function SsoButton(): ReactNode {
  const name = useInstallation()?.sso;
  const [params] = useSearchParams();
  const request = useMutation({
    mutationFn: () => {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      return callAuth<{ url: string }>('sso/sign-in', { next: params.get('next') ?? undefined, timeZone });
    },
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!name) return null;

  return (
    <Stack>
      <p className={styles.or}>or</p>
      <FailureAlert error={request.error} />
      <Button busy={request.isPending} onClick={() => request.mutate()}>
        Continue with {name}
      </Button>
    </Stack>
  );
}
