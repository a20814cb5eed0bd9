import { ownerOf } from '@chalkpost/remote-manifest';
import { useShell } from '@chalkpost/shell-contract';
import { Card, ErrorState, Loading, Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { NotFoundPage } from '../frame/not-found-page';
import { useCatalogue } from './catalogue';
import { RemoteBoundary } from './remote-boundary';

export function RemotePage(): ReactNode {
  const shell = useShell();
  const { pathname, key } = useLocation();
  const { declarations, state } = useCatalogue();
  const owner = ownerOf(declarations, pathname);

  if (!owner) {
    if (state === 'reading') return <Loading />;
    return <NotFoundPage>{state === 'incomplete' && <MayBelongToUnread />}</NotFoundPage>;
  }
  return (
    <RemoteBoundary
      key={`${owner.name} ${pathname}`}
      name={owner.name}
      // What failed may be one dialog of the page, which Back closes.
      resetKey={key}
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

function MayBelongToUnread() {
  return (
    <Card>
      <ErrorState
        title="A part of Chalkpost could not be loaded"
        description="This address may belong to it. Everything else still works."
        onRetry={() => location.reload()}
      />
    </Card>
  );
}
