import { useShell } from '@chalkpost/shell-contract';
import { ButtonLink, onDemand, Page, Tabs } from '@chalkpost/ui';
import { Palette, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRuns } from '../runs/requests';
import { useChoiceInAddress } from '../use-choice-in-address';
import { HomeworkList } from './homework-list';

const PlanList = onDemand(() => import('../plans/plan-list'), 'PlanList');

export function HomeworkPage(): ReactNode {
  const [tab, setTab] = useChoiceInAddress('tab', ['assignments', 'plans']);
  const onPlans = tab === 'plans';
  // The toggle hides the link to the plans and not their URL, so a reload stays on them.
  const hasTabs = useShell().session.beta || onPlans;
  const hasRuns = Boolean(useRuns({ limit: 1 }).data?.items.length);

  return (
    <Page
      title="Homework"
      subtitle="Create and manage reusable homework assignments"
      actions={
        <>
          {hasRuns && (
            <ButtonLink to="/homework/runs" icon={Repeat}>
              Plans & Repeats
            </ButtonLink>
          )}
          <ButtonLink to="/homework/templates" icon={Palette}>
            Templates & Branding
          </ButtonLink>
          <ButtonLink
            to={onPlans ? '/homework/create-plan' : '/homework/create-assignment'}
            variant="primary"
            icon={Plus}
          >
            {onPlans ? 'Create Homework Plan' : 'Create Homework'}
          </ButtonLink>
        </>
      }
    >
      {hasTabs ? (
        <Tabs
          label="Kinds of homework"
          tabs={[
            ['assignments', 'One-time Assignments'],
            ['plans', 'Homework Plans'],
          ]}
          value={tab}
          onChange={setTab}
        >
          {onPlans ? <PlanList /> : <HomeworkList />}
        </Tabs>
      ) : (
        <HomeworkList />
      )}
    </Page>
  );
}
