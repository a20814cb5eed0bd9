import { Button, Card, EmptyState, Loaded, Page } from '@chalkpost/ui';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActivityFeed } from './activity-feed';
import styles from './activity-page.module.css';
import { useFeed } from './use-feed';

export function ActivityPage(): ReactNode {
  const { feed, more } = useFeed();
  const cursor = feed.data?.nextCursor;
  return (
    <Page title="Activity" subtitle="What has happened to your homework and people, newest first" narrow>
      <Card flush>
        <Loaded query={feed} failure="Failed to fetch system activities">
          {({ items }) =>
            items.length ? (
              <ActivityFeed entries={items} />
            ) : (
              <EmptyState
                icon={Activity}
                title="No recent activity found"
                description="Sent homework, hand-ins and changes to your groups will appear here."
              />
            )
          }
        </Loaded>
      </Card>
      {cursor && (
        <div className={styles.more}>
          <Button busy={more.isPending} onClick={() => more.mutate(cursor)}>
            {more.isError ? 'Could not load more. Try again' : 'Load More'}
          </Button>
        </div>
      )}
    </Page>
  );
}
