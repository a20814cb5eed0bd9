import type { ListFilter } from '@chalkpost/api-client';
import { Card, EmptyState, Paged, Stack } from '@chalkpost/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChoiceInAddress } from '../use-choice-in-address';
import { Filter } from './filter';
import { FilterBar, NoMatches } from './filter-bar';
import { ReceivedList } from './received-list';
import { useSubmissions } from './requests';
import type { WorkFilter } from './use-work-filter';

const options = { 'to-review': 'To Review', reviewed: 'Reviewed', held: 'Held', redo: 'To Redo', all: 'All' };
const states = {
  'to-review': { status: 'submitted' },
  reviewed: { status: 'reviewed' },
  held: { marksHeld: true },
  redo: { status: 'redo' },
  all: {},
} as const;
const empty = {
  'to-review': { title: 'Nothing to review', description: 'New hand-ins appear here as they come in.' },
  reviewed: { title: 'Nothing reviewed yet', description: 'Hand-ins move here once you have reviewed them.' },
  held: {
    title: 'No marks are held',
    description: 'Reviews wait here while their homework holds its marks.',
  },
  redo: { title: 'Nothing is being redone', description: 'Hand-ins move here when you ask for a redo.' },
  all: { title: 'No submissions yet', description: 'What students hand in appears here.' },
};

interface ReceivedFilter {
  shown: keyof typeof options;
  show: (to: keyof typeof options) => void;
  wanted: ListFilter<'/submissions'>;
}

export function useReceivedFilter({ query, late }: WorkFilter): ReceivedFilter {
  const [shown, show] = useChoiceInAddress('show', ['to-review', 'reviewed', 'held', 'redo', 'all']);
  return { shown, show, wanted: { ...states[shown], ...query, late } };
}

export function Received({ filter }: { filter: WorkFilter }): ReactNode {
  const { shown, show, wanted } = useReceivedFilter(filter);
  const narrowed = filter.late !== undefined || Object.values(filter.query).some(Boolean);
  return (
    <Stack>
      <FilterBar filter={filter} timed />
      <Filter options={options} value={shown} onChange={show} />
      <HandIns key={shown} wanted={wanted}>
        {narrowed ? <NoMatches onClear={filter.clear} /> : <EmptyState icon={Inbox} {...empty[shown]} />}
      </HandIns>
    </Stack>
  );
}

/** `children` stand in for an empty list. */
function HandIns({ wanted, children }: Pick<ReceivedFilter, 'wanted'> & { children: ReactNode }) {
  const query = useSubmissions(wanted);
  return (
    <Paged
      query={query}
      loading="Loading submissions..."
      failure="Failed to fetch submissions"
      empty={<Card>{children}</Card>}
    >
      {(items) => <ReceivedList items={items} query={query} />}
    </Paged>
  );
}
