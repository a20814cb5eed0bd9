import { EmptyState, Paged, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { ActivityFeed } from './activity-feed';
import { useActivity } from './requests';

interface ActivitySectionProps {
  title: string;
  filter: Parameters<typeof useActivity>[0];
  failure: string;
}

export function PersonActivity({ personId }: { personId: string }): ReactNode {
  return (
    <ActivitySection
      title="Activity History"
      filter={{ personId, limit: 20 }}
      failure="Failed to fetch system activities"
    />
  );
}

export function GroupActivity({ groupId }: { groupId: string }): ReactNode {
  return (
    <ActivitySection
      title="Recent Activity"
      filter={{ groupId, limit: 10 }}
      failure="Failed to fetch group activities"
    />
  );
}

function ActivitySection({ title, filter, failure }: ActivitySectionProps): ReactNode {
  const activity = useActivity(filter);
  return (
    <Section title={title} flush>
      <Paged query={activity} failure={failure} empty={<EmptyState title="No recent activity" />}>
        {(entries) => <ActivityFeed entries={entries} />}
      </Paged>
    </Section>
  );
}
