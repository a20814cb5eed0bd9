import type { Submission } from '@chalkpost/api-client';
import { Card, EmptyState, Paged, Stack } from '@chalkpost/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { workKey } from '../actions/work';
import { useChoiceInAddress } from '../use-choice-in-address';
import { Filter } from './filter';
import { ReceivedCard } from './received-card';
import { useSubmissions } from './requests';
import styles from './submissions.module.css';

const options = { 'to-review': 'To Review', reviewed: 'Reviewed', all: 'All' };
const statuses = { 'to-review': 'submitted', reviewed: 'reviewed', all: undefined } as const;
const empty = {
  'to-review': { title: 'Nothing to review', description: 'New hand-ins appear here as they come in.' },
  reviewed: { title: 'Nothing reviewed yet', description: 'Hand-ins move here once you have reviewed them.' },
  all: { title: 'No submissions yet', description: 'What students hand in appears here.' },
};

interface ReceivedFilter {
  shown: keyof typeof options;
  show: (to: keyof typeof options) => void;
  filter: { status?: Submission['status'] };
}

export function useReceivedFilter(): ReceivedFilter {
  const [shown, show] = useChoiceInAddress('show', ['to-review', 'reviewed', 'all']);
  return { shown, show, filter: { status: statuses[shown] } };
}

export function Received(): ReactNode {
  const { shown, show, filter } = useReceivedFilter();
  return (
    <Stack>
      <Filter options={options} value={shown} onChange={show} />
      <ReceivedCards key={shown} shown={shown} filter={filter} />
    </Stack>
  );
}

function ReceivedCards({ shown, filter }: Omit<ReceivedFilter, 'show'>) {
  return (
    <Paged
      query={useSubmissions(filter)}
      loading="Loading submissions..."
      failure="Failed to fetch submissions"
      empty={
        <Card>
          <EmptyState icon={Inbox} {...empty[shown]} />
        </Card>
      }
    >
      {(items) => (
        <div className={styles.cards}>
          {items.map((submission) => (
            <ReceivedCard key={workKey(submission)} submission={submission} />
          ))}
        </div>
      )}
    </Paged>
  );
}
