import { ButtonLink, EmptyState, Loaded, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { ActivityFeed } from '../activity/activity-feed';
import { useActivity } from '../activity/requests';

export function RecentActivity(): ReactNode {
  const activity = useActivity({ limit: 4 });
  const viewAll = (
    <ButtonLink to="/activity" size="small">
      View All
    </ButtonLink>
  );
  return (
    <Section title="Recent Activity" action={viewAll} flush>
      <Loaded query={activity} failure="Failed to fetch system activities">
        {({ items }) =>
          items.length ? <ActivityFeed entries={items} brief /> : <EmptyState title="No recent activity" />
        }
      </Loaded>
    </Section>
  );
}
