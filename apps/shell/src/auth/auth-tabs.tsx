import { Alert, SsoRefusal, Stack, Strong } from '@chalkpost/ui';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import styles from './auth-page.module.css';
import { AuthStep } from './auth-step';
import { LoginForm } from './login-form';
import { SignUpForm } from './sign-up-form';
import { SsoButton } from './sso-button';

const headings = {
  login: { title: 'Welcome back', lead: 'Sign in to see who has handed in.' },
  signup: { title: 'Create your account', lead: 'Send your first homework in a few minutes.' },
};

export function AuthTabs(): ReactNode {
  const [params, setParams] = useSearchParams();
  const tab = params.get('tab') === 'signup' ? 'signup' : 'login';

  function show(query: Record<string, string>) {
    const next = params.get('next');
    setParams({ ...query, ...(next && { next }) }, { replace: true });
  }

  return (
    <AuthStep {...headings[tab]}>
      <Tabs.Root value={tab} onValueChange={(chosen) => show({ tab: chosen })}>
        <Stack gap={6}>
          <Tabs.List className={styles.tabs} aria-label="Login or sign up">
            <Tabs.Trigger value="login">Login</Tabs.Trigger>
            <Tabs.Trigger value="signup">Sign Up</Tabs.Trigger>
          </Tabs.List>
          <Outcome params={params} />
          <SsoRefusal code={params.get('sso')} />
          <Tabs.Content value="login" tabIndex={-1}>
            <LoginForm onCodeNeeded={() => show({ tab: 'code' })} />
          </Tabs.Content>
          <Tabs.Content value="signup" tabIndex={-1}>
            <SignUpForm onSignedUp={() => show({ done: 'signup' })} />
          </Tabs.Content>
          <SsoButton />
        </Stack>
      </Tabs.Root>
    </AuthStep>
  );
}

/** Says how the step that led here went. */
function Outcome({ params }: { params: URLSearchParams }) {
  if ((useLocation().state as { expired?: boolean } | null)?.expired) {
    return (
      <Alert tone="info">
        <Strong>Authentication Required</Strong>
        <p>Please sign in to carry on where you left off.</p>
      </Alert>
    );
  }
  if (params.has('error')) {
    return <Alert tone="warning">This link has expired or is not valid. Sign in to get a new one.</Alert>;
  }
  if (params.has('confirmed'))
    return <Alert tone="success">Your email is confirmed. You can log in now.</Alert>;
  if (params.get('done') === 'reset') {
    return <Alert tone="success">Your password has been changed. You can log in now.</Alert>;
  }
  return (
    params.get('done') === 'signup' && (
      <Alert tone="success">Please check your email to confirm your account, then you can log in.</Alert>
    )
  );
}
