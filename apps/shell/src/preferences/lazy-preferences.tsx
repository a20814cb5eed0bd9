import { Loaded } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** A query, because React's `lazy` keeps a failed load for good, and this can be tried again. */
export function LazyPreferences(): ReactNode {
  const code = useQuery({
    queryKey: ['preferences page'],
    queryFn: loadPage,
    staleTime: 'static',
    structuralSharing: false,
  });
  return (
    <Loaded query={code} failure="This page could not be loaded">
      {({ PreferencesPage }) => <PreferencesPage />}
    </Loaded>
  );
}

function loadPage() {
  return import('./preferences-page').catch((cause: unknown) => {
    throw new Error('Check your connection. If Chalkpost has just been updated, reload the page.', { cause });
  });
}
