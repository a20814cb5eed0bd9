import { statusOf, useHasFeature } from '@chalkpost/api-client';
import { Button, ButtonLink, Card, EmptyState, Loaded, Page, Stack, UpgradeOffer } from '@chalkpost/ui';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Breakdown } from './breakdown';
import { ByWeek } from './by-week';
import { Filters } from './filters';
import { Slipping } from './slipping';
import { Totals } from './totals';
import { useInsightFilter, type Chosen } from './use-insight-filter';
import { useInsights } from './use-insights';

export function InsightsPage(): ReactNode {
  const inPlan = useHasFeature('analytics');
  return (
    <Page title="Insights" subtitle="How much work comes in, how much of it on time, and who is slipping">
      {inPlan ? <Figures /> : <NotInPlan />}
    </Page>
  );
}

function Figures() {
  const chosen = useInsightFilter();
  return (
    <Stack>
      <Filters {...chosen} />
      {!chosen.range.isBackwards && <Results {...chosen} />}
    </Stack>
  );
}

function Results({ filter, chooseGroup }: Chosen) {
  const { groupId } = filter;
  const { overview, slipping, groups, people } = useInsights(filter);
  // The figures do not wait for the price plan to load, so their refusal can arrive first.
  if (statusOf(overview.error) === 402) return <NotInPlan />;

  return (
    <Loaded
      query={overview}
      loading="Loading insights..."
      failure="Failed to fetch insights"
      wayOut={groupId && <Button onClick={() => chooseGroup()}>Show Everyone</Button>}
    >
      {({ total, ...byWeek }) =>
        total.owed === 0 ? (
          <NothingDue />
        ) : (
          <>
            <Totals total={total} />
            <ByWeek {...byWeek} />
            <Slipping query={slipping} />
            {!groupId && <Breakdown of="group" query={groups} />}
            <Breakdown of="person" query={people} />
          </>
        )
      }
    </Loaded>
  );
}

function NothingDue() {
  return (
    <Card>
      <EmptyState
        icon={ChartLine}
        title="No work fell due in this period"
        description="Homework counts here once its due time has passed."
      >
        <ButtonLink to="/homework">Go to Homework</ButtonLink>
      </EmptyState>
    </Card>
  );
}

function NotInPlan() {
  return (
    <UpgradeOffer>
      Your plan does not include advanced analytics. Upgrade to see completion and punctuality by week, group
      and person, also for the homework that you have already sent.
    </UpgradeOffer>
  );
}
