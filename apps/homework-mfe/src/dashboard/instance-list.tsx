import { statusOf, type Instance } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import { EmptyState, ErrorState, List, ListRow, Muted, Paged, Row, TitleLink, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useInstances } from '../details/requests';
import { HandedIn } from '../status/handed-in';
import { isScheduled } from '../status/is-scheduled';
import { targetName } from '../status/target-name';
import { InstanceBadges } from './instance-badges';

const failure = 'Failed to fetch active assignments';

export function InstanceList({ scheduled, empty }: { scheduled: boolean; empty: string }): ReactNode {
  const order = scheduled ? ({ sort: 'dueDate', direction: 'asc' } as const) : {};
  const query = useInstances({ active: true, scheduled, limit: 10, ...order });

  if (query.error && !query.data) {
    return (
      <ErrorState
        title={statusOf(query.error) ? 'Database Error' : 'Error'}
        description={`${failure}: ${query.error.message}`}
        onRetry={query.refetch}
      />
    );
  }
  return (
    <Paged
      query={query}
      loading="Loading assignments..."
      failure={failure}
      empty={<EmptyState title={empty} />}
    >
      {(items) => (
        <List>
          {items.map((instance) => (
            <InstanceRow key={instance.id} instance={instance} />
          ))}
        </List>
      )}
    </Paged>
  );
}

function InstanceRow({ instance }: { instance: Instance }) {
  const times = useTimes();
  const { title, scheduledSendDate, dueDate } = instance;
  return (
    <ListRow end={<HandedIn instance={instance} />}>
      <Row>
        <TitleLink to={instanceAddress(instance)}>{title}</TitleLink>
        <InstanceBadges instance={instance} />
      </Row>
      <Muted>
        {targetName(instance)} ·{' '}
        {isScheduled(instance) && `To be sent ${times.dateTime(scheduledSendDate)} · `}
        <span title={times.dateTime(dueDate)}>Due {times.relative(dueDate).replace('Just', 'just')}</span>
      </Muted>
    </ListRow>
  );
}
