import { useInstallation } from '@chalkpost/api-client';
import { Alert, FailureAlert, Loading, Muted, Stack, Strong } from '@chalkpost/ui';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import styles from './auth-page.module.css';
import { AuthStep } from './auth-step';
import { LoginForm } from './login-form';
import { MailPromise } from './mail-promise';
import { SignUpForm } from './sign-up-form';
import { SsoButton } from './sso-button';
import { SsoRefusal } from './sso-refusal';
import { useInvitation } from './use-invitation';

const headings = {
  login: { title: 'Welcome back', lead: 'Sign in to see who has handed in.' },
  signup: { title: 'Create your account', lead: 'Send your first homework in a few minutes.' },
};

export function AuthTabs(): ReactNode {
  const [params, setParams] = useSearchParams();
  const installation = useInstallation();
  const invitation = useInvitation();
  const isClosed = installation?.signUp.open === false && !invitation.data;
  const tab = params.get('tab') === 'signup' && !isClosed ? 'signup' : 'login';
  // The form stays where it is, so nothing typed is lost when the setting arrives. Without tabs it is no tab's panel.
  const alone = isClosed && { role: undefined, 'aria-labelledby': undefined };

  function show(query: Record<string, string>) {
    const kept = [...params].filter(([name]) => name === 'next' || name === 'invitation');
    setParams({ ...query, ...Object.fromEntries(kept) }, { replace: true });
  }

  if (invitation.isLoading) return <Loading />;

  return (
    <AuthStep {...headings[tab]}>
      <Tabs.Root value={tab} onValueChange={(chosen) => show({ tab: chosen })}>
        <Stack gap={6}>
          {!isClosed && (
            <Tabs.List className={styles.tabs} aria-label="Login or sign up">
              <Tabs.Trigger value="login">Login</Tabs.Trigger>
              <Tabs.Trigger value="signup">Sign Up</Tabs.Trigger>
            </Tabs.List>
          )}
          <Outcome params={params} />
          <FailureAlert error={invitation.error} />
          <SsoRefusal code={params.get('sso')} />
          <Tabs.Content value="login" tabIndex={-1} {...alone}>
            <LoginForm onCodeNeeded={() => show({ tab: 'code' })} />
          </Tabs.Content>
          <Tabs.Content value="signup" tabIndex={-1}>
            <SignUpForm invited={invitation.data?.email} onSignedUp={() => show({ done: 'signup' })} />
          </Tabs.Content>
          <SsoButton />
          {isClosed && (
            <Muted>
              Sign-up is {installation.signUp.byInvitation ? 'by invitation' : 'closed'}. For an account,
              write to {installation.supportEmail ?? 'whoever runs this Chalkpost'}.
            </Muted>
          )}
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
  if (params.get('done') === 'deleted') return <Alert tone="success">Your account has been deleted.</Alert>;
  if (params.get('done') === 'reset') {
    return <Alert tone="success">Your password has been changed. You can log in now.</Alert>;
  }
  return (
    params.get('done') === 'signup' && (
      <MailPromise otherwise="We could not send the mail that confirms your account. Once mail can be sent again, sign in here, and you will be mailed a new link.">
        Please check your email to confirm your account, then you can log in.
      </MailPromise>
    )
  );
}
