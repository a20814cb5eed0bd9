import type { Instance, Recipient } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import { Badge, OptionsMenu, Row, useOverlay, useTimes } from '@chalkpost/ui';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { reminderFrequency } from '../status/reminder-frequency';
import { isScheduled } from '../status/is-scheduled';
import styles from './homework-row.module.css';

interface HomeworkRowProps {
  instance: Instance;
  /** One person's part in it, whose own dates then count. */
  recipient?: Recipient | null;
  cancelable: boolean;
  badges: ReactNode;
  /** Stands between the badges and the dates. */
  summary: ReactNode;
  children?: ReactNode;
}

export function HomeworkRow(props: HomeworkRowProps): ReactNode {
  const { instance, recipient, cancelable, badges, summary, children } = props;
  const { status, title, sentAt, dueDate } = recipient ?? instance;
  const times = useTimes();
  const canceling = useOverlay('cancel');
  const cancel = {
    label: 'Cancel Homework',
    icon: Ban,
    danger: true,
    onSelect: () => canceling.open({ cancel: instance.id }),
  };

  const dates = {
    Created: times.date(instance.createdAt),
    ...(isScheduled(instance)
      ? { Scheduled: times.dateTime(instance.scheduledSendDate) }
      : { Sent: times.dateTime(sentAt) }),
    Due: times.dateTime(dueDate),
    ...(recipient?.submittedAt && { Submitted: times.dateTime(recipient.onTimeAt ?? recipient.submittedAt) }),
    ...(recipient?.submittedAt && recipient.onTimeAt && { Changed: times.dateTime(recipient.submittedAt) }),
    Reminders: reminderFrequency(instance),
  };

  return (
    <li className={styles.row} data-canceled={status === 'canceled'}>
      <div className={styles.heading}>
        <Row>
          <Link className={styles.title} to={instanceAddress(instance)}>
            {title}
          </Link>
          {badges}
          <Badge>{instance.isReusable ? 'Reusable Homework' : 'Quick Assignment'}</Badge>
        </Row>
        {cancelable && <OptionsMenu subject={title} items={[cancel]} />}
      </div>
      {summary}
      <dl className={styles.dates}>
        {Object.entries(dates).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </li>
  );
}
