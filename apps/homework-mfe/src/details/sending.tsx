import type { Instance } from '@chalkpost/api-client';
import {
  Badge,
  Card,
  Facts,
  HandedIn,
  Muted,
  reminderFrequency,
  Row,
  runAddress,
  StatusBadge,
  targetName,
  useTimes,
} from '@chalkpost/ui';
import { Bell, BellRing, CalendarClock, ChevronRight, Send, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './details.module.css';
import { Recipients } from './recipients';
import { SendingButtons, SendingMenu } from './sending-actions';
import { useUnreachedFilter } from './use-unreached-filter';

export function Sending({ instance, first }: { instance: Instance; first: boolean }): ReactNode {
  const { type, status, dueDate, sentAt, scheduledSendDate, nextReminderAt, undeliveredCount } = instance;
  const times = useTimes();
  const [narrowed] = useUnreachedFilter(instance.id);
  const [unfolded, setUnfolded] = useState<boolean | undefined>(narrowed || undefined);
  const open = unfolded ?? first;
  const name = targetName(instance);

  function departure() {
    if (sentAt) return `Sent ${times.dateTime(sentAt)}`;
    return scheduledSendDate && status === 'pending'
      ? `Leaves ${times.dateTime(scheduledSendDate)}`
      : 'Not sent';
  }

  const facts: [LucideIcon, string][] = [
    [Send, departure()],
    [CalendarClock, `Due ${times.dateTime(dueDate)}`],
  ];
  if (type !== 'none') facts.push([Bell, `Reminders: ${reminderFrequency(instance)}`]);
  if (nextReminderAt) facts.push([BellRing, `Next reminder ${times.dateTime(nextReminderAt)}`]);

  return (
    <section aria-label={`Sending to ${name}, ${times.dateTime(instance.createdAt)}`}>
      <Card flush>
        <div className={styles.summary} data-canceled={status === 'canceled'}>
          <div className={styles.heading}>
            <Row>
              <h2>
                <button
                  type="button"
                  className={styles.disclosure}
                  aria-expanded={open}
                  onClick={() => setUnfolded(!open)}
                >
                  <ChevronRight size={16} />
                  {name}
                </button>
              </h2>
              <StatusBadge
                status={status}
                scheduledSendDate={scheduledSendDate}
                undelivered={undeliveredCount > 0}
              />
              {instance.toReviewCount > 0 && <Badge tone="info">{instance.toReviewCount} to review</Badge>}
              {undeliveredCount > 0 && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
            </Row>
            <SendingMenu instance={instance} />
          </div>
          <HandedIn instance={instance} />
          <Facts items={facts} />
          {instance.runId && (
            <Muted>
              <Link to={runAddress(instance.runId)}>Part of a plan or repeat</Link>
            </Muted>
          )}
          <SendingButtons instance={instance} />
        </div>
        {open && (
          <div className={styles.recipients}>
            <Recipients instance={instance} />
          </div>
        )}
      </Card>
    </section>
  );
}
