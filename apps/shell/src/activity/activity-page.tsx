import { useActivity } from '@chalkpost/api-client';
import { ActivityFeed, Card, EmptyState, Page, Paged } from '@chalkpost/ui';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';

export function ActivityPage(): ReactNode {
  const activity = useActivity({ limit: 25 });
  return (
    <Page title="Activity" subtitle="Everything that has happened, newest first" narrow>
      <Card flush>
        <Paged
          query={activity}
          failure="Failed to fetch system activities"
          moreLabel="Load More"
          empty={
            <EmptyState
              icon={Activity}
              title="No recent activity found"
              description="Sendings, hand-ins and changes to your groups will appear here."
            />
          }
        >
          {(entries) => <ActivityFeed entries={entries} />}
        </Paged>
      </Card>
    </Page>
  );
}
