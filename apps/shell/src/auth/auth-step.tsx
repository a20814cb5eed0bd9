import { Button, FailureAlert, Stack } from '@chalkpost/ui';
import type { ReactNode, SyntheticEvent } from 'react';
import styles from './auth-page.module.css';

interface AuthStepProps {
  title: string;
  lead: string;
  children: ReactNode;
}

export function AuthStep({ title, lead, children }: AuthStepProps): ReactNode {
  return (
    <Stack gap={6}>
      <Stack gap={1}>
        <title>{`${title} · Chalkpost`}</title>
        <h1>{title}</h1>
        <p className={styles.lead}>{lead}</p>
      </Stack>
      {children}
    </Stack>
  );
}

interface AuthFormProps {
  submitLabel: string;
  request: { isPending: boolean; error: Error | null };
  onSubmit: (event: SyntheticEvent) => unknown;
  children: ReactNode;
}

export function AuthForm({ submitLabel, request, onSubmit, children }: AuthFormProps): ReactNode {
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        {children}
        <FailureAlert error={request.error} />
        <Button type="submit" variant="primary" busy={request.isPending}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
