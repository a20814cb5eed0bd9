import { Alert } from '@chalkpost/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { SsoRefusal } from '../../auth/sso-refusal';
import styles from './identities.module.css';

/** The outcome of the redirect to the provider. It is removed from the URL, so that a reload does not say it again. */
export function LinkOutcome(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [code] = useState(params.get('sso'));
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!params.has('sso')) return;
    setParams({}, { replace: true });
    place.current?.scrollIntoView({ block: 'center' });
  }, [params, setParams]);

  return (
    code && (
      <div ref={place} className={styles.outcome}>
        {code === 'LINKED' ? (
          <Alert tone="success">Your identity is linked.</Alert>
        ) : (
          <SsoRefusal code={code} />
        )}
      </div>
    )
  );
}
