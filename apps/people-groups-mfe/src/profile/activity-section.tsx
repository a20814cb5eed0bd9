import { useActivity } from '@chalkpost/api-client';
import { ActivityFeed, EmptyState, Paged, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface ActivitySectionProps {
  title: string;
  filter: Parameters<typeof useActivity>[0];
  failure: string;
}

export function ActivitySection({ title, filter, failure }: ActivitySectionProps): ReactNode {
  const activity = useActivity(filter);
  return (
    <Section title={title} flush>
      <Paged query={activity} failure={failure} empty={<EmptyState title="No recent activity" />}>
        {(entries) => <ActivityFeed entries={entries} />}
      </Paged>
    </Section>
  );
}
