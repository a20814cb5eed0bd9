import { Slot, useShell } from '@chalkpost/shell-contract';
import { ButtonLink, Page, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useNavigation, type Entry } from '../frame/use-navigation';
import styles from './dashboard.module.css';
import { RecentActivity } from './recent-activity';

export function DashboardPage(): ReactNode {
  const { fullName } = useShell().session;
  const inHeader = useNavigation('dashboard-header');
  const quickActions = useNavigation('quick-actions');
  const [primary] = useNavigation('primary');
  const actions = (
    <>
      {inHeader.map(asButton)}
      {primary && (
        <ButtonLink to={primary.to} icon={primary.icon} variant="primary">
          {primary.label}
        </ButtonLink>
      )}
    </>
  );

  return (
    <Page title="Dashboard" subtitle={`Welcome, ${fullName}`} actions={actions}>
      <Slot name="dashboard/top" input={{}} quiet />
      <div className={styles.columns}>
        <div>
          <Stack gap={6}>
            <Slot name="dashboard/main" input={{}} />
          </Stack>
        </div>
        <Stack gap={6}>
          <RecentActivity />
          {quickActions.length > 0 && (
            <Section title="Quick Actions">
              <Stack gap={2}>{quickActions.map(asButton)}</Stack>
            </Section>
          )}
          <Slot name="dashboard/side" input={{}} />
        </Stack>
      </div>
    </Page>
  );
}

function asButton({ to, label, icon }: Entry) {
  return (
    <ButtonLink key={to} to={to} icon={icon}>
      {label}
    </ButtonLink>
  );
}
