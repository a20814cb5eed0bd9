import { useShell } from '@chalkpost/shell-contract';
import { Card, Loading, Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { NotFoundPage } from '../frame/not-found-page';
import { RemoteBoundary } from './remote-boundary';
import { remoteAt } from './remote-names';

export function RemotePage(): ReactNode {
  const shell = useShell();
  const { pathname } = useLocation();
  const name = remoteAt(pathname);

  if (!name) return <NotFoundPage />;
  return (
    <RemoteBoundary
      key={pathname}
      name={name}
      loading={<Loading />}
      frameFailure={(failure) => (
        <Page title="Something went wrong">
          <Card>{failure}</Card>
        </Page>
      )}
    >
      {(remote) => <remote.Routes shell={shell} notFound={<NotFoundPage />} />}
    </RemoteBoundary>
  );
}
