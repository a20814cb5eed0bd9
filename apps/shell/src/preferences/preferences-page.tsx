import { answer, api } from '@chalkpost/api-client';
import { Loaded, Page } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CalendarFeed } from './calendar-feed';
import { PreferencesForm, preferencesKey } from './preferences-form';

export function PreferencesPage(): ReactNode {
  const preferences = useQuery({ queryKey: preferencesKey, queryFn: () => answer(api.GET('/preferences')) });
  return (
    <Page title="Preferences" subtitle="What Chalkpost tells you, and when" narrow>
      <Loaded query={preferences} failure="Your preferences could not be loaded">
        {(saved) => <PreferencesForm saved={saved} />}
      </Loaded>
      <CalendarFeed />
    </Page>
  );
}
