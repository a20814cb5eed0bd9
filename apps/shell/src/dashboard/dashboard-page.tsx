import { answer, api, useActivity, useInstances } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { ActivityFeed, ButtonLink, EmptyState, Loaded, Page, Section, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { FilePlus, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActiveHomework } from './active-homework';
import styles from './dashboard.module.css';
import { FirstSteps } from './first-steps';
import { StatCards } from './stat-cards';

export function DashboardPage(): ReactNode {
  const { fullName } = useShell().session;
  const stats = useQuery({ queryKey: ['/dashboard'], queryFn: () => answer(api.GET('/dashboard')) });
  const nothingSent = useInstances({ limit: 1 }).data?.items.length === 0;

  return (
    <Page title="Dashboard" subtitle={`Welcome, ${fullName}`}>
      <Loaded query={stats} failure="Failed to fetch dashboard statistics">
        {(figures) => (
          <>
            {nothingSent && <FirstSteps figures={figures} />}
            <StatCards figures={figures} />
          </>
        )}
      </Loaded>
      <div className={styles.columns}>
        <Stack gap={6}>
          <ActiveHomework />
          <QuickActions />
        </Stack>
        <RecentActivity />
      </div>
    </Page>
  );
}

function RecentActivity() {
  const activity = useActivity({ limit: 4 });
  const viewAll = (
    <ButtonLink to="/activity" variant="ghost" size="small">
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

function QuickActions() {
  return (
    <Section title="Quick Actions">
      <div className={styles.quickActions}>
        <ButtonLink to="/homework/create-assignment" icon={FilePlus}>
          Create New Homework
        </ButtonLink>
        <ButtonLink to="/groups?new" icon={Users}>
          Create New Group
        </ButtonLink>
        <ButtonLink to="/people?new" icon={UserPlus}>
          Add People
        </ButtonLink>
      </div>
    </Section>
  );
}
