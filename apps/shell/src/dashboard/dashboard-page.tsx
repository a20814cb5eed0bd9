import { answer, api } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { ButtonLink, Card, Loaded, onDemand, Page, Stack, useOverlay } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActiveHomework } from './active-homework';
import styles from './dashboard.module.css';
import { FirstSteps } from './first-steps';
import { NeedsAttention } from './needs-attention';
import { QuickActions } from './quick-actions';
import { RecentActivity } from './recent-activity';
import { StatCards } from './stat-cards';

const DetailsDialog = onDemand(() => import('./details/details-dialog'), 'DetailsDialog');

export function DashboardPage(): ReactNode {
  const { fullName } = useShell().session;
  const stats = useQuery({ queryKey: ['/dashboard'], queryFn: () => answer(api.GET('/dashboard')) });
  const figures = stats.data;
  const details = useOverlay('details', 'search', 'sort', 'direction');
  const submissions = (
    <ButtonLink to="/submissions" icon={Inbox}>
      View Submissions
    </ButtonLink>
  );

  return (
    <Page title="Dashboard" subtitle={`Welcome, ${fullName}`} actions={submissions}>
      {figures?.hasAssigned === false && <FirstSteps figures={figures} />}
      {stats.error && !figures ? (
        <Card flush>
          <Loaded query={stats} failure="Failed to fetch dashboard statistics">
            {() => null}
          </Loaded>
        </Card>
      ) : (
        <StatCards figures={figures} />
      )}
      <div className={styles.columns}>
        <Stack gap={6}>
          {figures && <NeedsAttention figures={figures} />}
          <ActiveHomework
            scheduled={figures?.scheduled ?? 0}
            runs={figures?.activeRuns ?? 0}
            onDetails={() => details.open({ details: '' })}
          />
        </Stack>
        <Stack gap={6}>
          <RecentActivity />
          <QuickActions />
        </Stack>
      </div>
      {details.values.details !== undefined && (
        <DetailsDialog overlay={details} activeCount={figures?.activeAssignments} />
      )}
    </Page>
  );
}
