import { useInstances, type Instance } from '@chalkpost/api-client';
import {
  Badge,
  EmptyState,
  HandedIn,
  List,
  ListRow,
  Muted,
  Paged,
  Row,
  Section,
  StatusBadge,
  targetName,
  useTimes,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './dashboard.module.css';

export function ActiveHomework(): ReactNode {
  const instances = useInstances({ active: true, limit: 10 });
  return (
    <Section title="Active Homework" flush>
      <Paged
        query={instances}
        loading="Loading assignments..."
        failure="Failed to fetch active assignments"
        empty={<EmptyState title="No active assignments" />}
      >
        {(items) => (
          <List>
            {items.map((instance) => (
              <ActiveRow key={instance.id} instance={instance} />
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}

function ActiveRow({ instance }: { instance: Instance }) {
  const times = useTimes();
  const { assignmentId, title, status, scheduledSendDate, dueDate, undeliveredCount } = instance;
  return (
    <ListRow end={<HandedIn instance={instance} />}>
      <Row>
        <Link to={`/homework/assignment/${assignmentId}?sending=${instance.id}`} className={styles.title}>
          {title}
        </Link>
        <StatusBadge status={status === 'overdue' ? 'due' : status} scheduledSendDate={scheduledSendDate} />
        {undeliveredCount > 0 && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
      </Row>
      <Muted>
        {targetName(instance)} · <span title={times.dateTime(dueDate)}>Due {times.relative(dueDate)}</span>
      </Muted>
    </ListRow>
  );
}
