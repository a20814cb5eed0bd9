import { Alert, Button, Loading, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { AuthStep } from './auth-step';
import { callAuth } from './call-auth';
import { CodeForm, type Method } from './code-form';

interface Challenge {
  methods: [Method, ...Method[]];
  phoneEnding: string | null;
}

const offers = { totp: 'Use my authenticator app', sms: 'Use a text message', backup: 'Use a backup code' };

export function SecondStep(): ReactNode {
  const next = useSearchParams()[0].get('next');
  const { data, error } = useQuery({
    queryKey: ['/second-factor/challenge'],
    queryFn: () => callAuth<Challenge>('second-factor/challenge'),
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <AuthStep title="Two-step sign-in" lead="Enter a code to confirm that it is you.">
      {data ? <Methods {...data} /> : error ? <Alert tone="warning">{error.message}</Alert> : <Loading />}
      <p>
        <Link to={next ? `/auth?${new URLSearchParams({ next })}` : '/auth'}>Back to Login</Link>
      </p>
    </AuthStep>
  );
}

function Methods({ methods, phoneEnding }: Challenge) {
  const [method, setMethod] = useState(methods[0]);
  const others = methods.filter((other) => other !== method);
  return (
    <Stack>
      {phoneEnding && !methods.includes('sms') && (
        <Alert tone="info">This installation no longer sends text messages.</Alert>
      )}
      <CodeForm key={method} method={method} phoneEnding={phoneEnding} />
      {others.map((other) => (
        <Button key={other} onClick={() => setMethod(other)}>
          {offers[other]}
        </Button>
      ))}
    </Stack>
  );
}
