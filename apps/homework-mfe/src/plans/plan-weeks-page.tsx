import type { HomeworkPlan } from '@chalkpost/api-client';
import { runAddress } from '@chalkpost/contract';
import {
  Badge,
  Button,
  ButtonLink,
  Loaded,
  Muted,
  Page,
  Row,
  Section,
  Strong,
  useMinute,
} from '@chalkpost/ui';
import { Pencil, Play, User, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { LoadedPage } from '../loaded-page';
import { useRuns } from '../runs/requests';
import { runAudience } from '../runs/run-list';
import { backToPlans, planAddress } from './plan-addresses';
import { stagesOf, type Stage } from './plan-weeks';
import styles from './plan-weeks.module.css';
import { usePlan } from './use-plan';

const NAMED = 12;

export function PlanWeeksPage(): ReactNode {
  const query = usePlan(useParams().planId);
  return (
    <LoadedPage
      query={query}
      title="Homework Plan"
      loading="Loading plan..."
      failure="Failed to fetch the plan"
      back={backToPlans}
    >
      {(plan) => (
        <Page
          title={plan.name}
          subtitle={plan.description}
          back={backToPlans}
          actions={
            <>
              <ButtonLink to={planAddress(plan.id)} icon={Pencil}>
                Edit
              </ButtonLink>
              {plan.steps.length > 0 && (
                <ButtonLink to={`/homework/send?plan=${plan.id}`} variant="primary" icon={Play}>
                  Start
                </ButtonLink>
              )}
            </>
          }
        >
          <Weeks plan={plan} />
        </Page>
      )}
    </LoadedPage>
  );
}

function Weeks({ plan }: { plan: HomeworkPlan }) {
  const now = useMinute();
  const active = useRuns({ planId: plan.id, active: true, limit: 100 });
  const ended = useRuns({ planId: plan.id, active: false, limit: 25 });
  const unfinished = [active, ended].find(({ hasNextPage }) => hasNextPage);
  const more = unfinished && (
    <Button size="small" busy={unfinished.isFetchingNextPage} onClick={() => void unfinished.fetchNextPage()}>
      Show Earlier Runs
    </Button>
  );
  const failure = 'Failed to fetch the plan’s runs';
  return (
    <Section title="Who Is in Which Week" action={more} flush>
      <Loaded query={active} failure={failure}>
        {({ items: running }) => (
          <Loaded query={ended} failure={failure}>
            {({ items: past }) => {
              // Between two refreshes, a run that has just ended is in both lists.
              const runs = new Map([...running, ...past].map((run) => [run.id, run]));
              const stages = stagesOf(plan, [...runs.values()], now);
              return (
                <ol>
                  {stages.map((stage) => (
                    <StageRow key={stage.name} {...stage} />
                  ))}
                  {stages.length === 0 && <li className={styles.stage}>This plan has no steps yet.</li>}
                </ol>
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </Section>
  );
}

function StageRow({ name, titles, runs }: Stage) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? runs : runs.slice(0, NAMED);
  return (
    <li className={styles.stage}>
      <div>
        <Strong>{name}</Strong>
        {titles.length > 0 && <Muted clamp>{titles.join(' · ')}</Muted>}
      </div>
      <Row gap={1}>
        {shown.map((run) => (
          <ButtonLink key={run.id} size="small" icon={run.personId ? User : Users} to={runAddress(run.id)}>
            <span className={styles.who}>{runAudience(run)}</span>
            {run.status === 'paused' && <Badge tone="warning">Paused</Badge>}
          </ButtonLink>
        ))}
        {shown.length < runs.length && (
          <Button size="small" variant="ghost" onClick={() => setShowsAll(true)}>
            Show {runs.length - shown.length} more
          </Button>
        )}
        {runs.length === 0 && <Muted>Nobody</Muted>}
      </Row>
    </li>
  );
}
