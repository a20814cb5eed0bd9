import { Loaded } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { signInAddress } from '../auth/return-address';
import styles from './guard.module.css';
import { useProfile } from './profile-query';
import { SignedIn } from './signed-in';

export function Guard(): ReactNode {
  const query = useProfile();
  const location = useLocation();

  if (query.data) return <SignedIn key={query.data.id} profile={query.data} />;
  return (
    <main className={styles.waiting}>
      <Loaded query={query} failure="Chalkpost is not answering">
        {() => <Navigate to={signInAddress(location)} replace />}
      </Loaded>
    </main>
  );
}
