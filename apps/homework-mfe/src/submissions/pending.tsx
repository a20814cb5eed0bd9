import { MISSED_AFTER_DAYS } from '@chalkpost/contract';
import { Card, EmptyState, Paged, Row, Stack } from '@chalkpost/ui';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { RemindAllButton } from '../actions/remind-all';
import { workKey } from '../actions/work';
import { useChoiceInAddress } from '../use-choice-in-address';
import { useInstance } from '../use-instance';
import { Filter } from './filter';
import { FilterBar, NoMatches } from './filter-bar';
import { PendingCard } from './pending-card';
import { usePending } from './requests';
import styles from './submissions.module.css';
import type { WorkFilter } from './use-work-filter';

const empty = {
  open: { title: 'Nothing is pending', description: 'Homework that students still owe appears here.' },
  missed: {
    title: 'Nothing was missed',
    description: `Homework counts as missed once it is ${MISSED_AFTER_DAYS} days late.`,
  },
};

export function Pending({ filter }: { filter: WorkFilter }): ReactNode {
  const [shown, show] = useChoiceInAddress('owed', ['open', 'missed']);
  const { instanceId, groupId, search } = filter.query;
  return (
    <Stack>
      <FilterBar filter={filter} />
      <Row>
        <Filter options={{ open: 'Open', missed: 'Missed' }} value={shown} onChange={show} />
        {instanceId && !search && <RemindAllOf instanceId={instanceId} groupId={groupId} />}
      </Row>
      <PendingCards key={shown} shown={shown} filter={filter} />
    </Stack>
  );
}

/** Not where it would also reach groups that the filter hides. */
function RemindAllOf({ instanceId, groupId }: { instanceId: string; groupId?: string }) {
  const { data } = useInstance(instanceId);
  return data && (!groupId || data.groups.length === 1) && <RemindAllButton instance={data} />;
}

function PendingCards({ shown, filter }: { shown: keyof typeof empty; filter: WorkFilter }) {
  const narrowed = Object.values(filter.query).some(Boolean);
  return (
    <Paged
      query={usePending({ ...filter.query, missed: shown === 'missed' })}
      loading="Loading pending work..."
      failure="Failed to fetch pending work"
      empty={
        <Card>
          {narrowed ? (
            <NoMatches onClear={filter.clear} />
          ) : (
            <EmptyState icon={CircleCheck} {...empty[shown]} />
          )}
        </Card>
      }
    >
      {(items) => (
        <div className={styles.cards}>
          {items.map((recipient) => (
            <PendingCard key={workKey(recipient)} recipient={recipient} />
          ))}
        </div>
      )}
    </Paged>
  );
}
