import { Card, lazyDialog, Loaded, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { ActiveHomework } from './active-homework';
import { FirstSteps } from './first-steps';
import { NeedsAttention } from './needs-attention';
import { useFigures } from './requests';
import { StatCards } from './stat-cards';

const DetailsDialog = lazyDialog(() => import('./details/details-dialog'), 'DetailsDialog');

export function Figures(): ReactNode {
  const query = useFigures();
  const figures = query.data;
  if (query.error && !figures) {
    return (
      <Card flush>
        <Loaded query={query} failure="Failed to fetch dashboard statistics">
          {() => null}
        </Loaded>
      </Card>
    );
  }
  return (
    <>
      {figures?.hasAssigned === false && <FirstSteps figures={figures} />}
      <StatCards figures={figures} />
    </>
  );
}

export function HomeworkOverview(): ReactNode {
  const figures = useFigures().data;
  const details = useOverlay('details', 'search', 'sort', 'direction');
  return (
    <>
      {figures && <NeedsAttention figures={figures} />}
      <ActiveHomework
        scheduled={figures?.scheduled ?? 0}
        runs={figures?.activeRuns ?? 0}
        onDetails={() => details.open({ details: '' })}
      />
      {details.values.details !== undefined && (
        <DetailsDialog overlay={details} activeCount={figures?.activeAssignments} />
      )}
    </>
  );
}
