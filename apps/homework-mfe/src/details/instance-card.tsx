import type { Instance } from '@chalkpost/api-client';
import { Badge, Card, Facts, Muted, Row, useTimes } from '@chalkpost/ui';
import { Bell, BellRing, CalendarClock, PencilLine, Send, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { HeldAlert } from '../held/held-alert';
import { PartOfRun } from '../runs/part-of-run';
import { HandedIn } from '../status/handed-in';
import { reminderFrequency } from '../status/reminder-frequency';
import { StatusBadge } from '../status/status-badge';
import { targetName } from '../status/target-name';
import styles from './details.module.css';
import { Disclosure } from './disclosure';
import { Recipients } from './recipients';
import { InstanceButtons, InstanceMenu } from './instance-actions';
import { SentText } from './sent-text';
import { useUnreachedFilter } from './use-unreached-filter';

export function InstanceCard({ instance, first }: { instance: Instance; first: boolean }): ReactNode {
  const { type, status, dueDate, sentAt, scheduledSendDate, nextReminderAt, undeliveredCount } = instance;
  const times = useTimes();
  const [narrowed] = useUnreachedFilter(instance.id);
  const [unfolded, setUnfolded] = useState<boolean | undefined>(narrowed || undefined);
  const open = unfolded ?? first;
  const name = targetName(instance);

  function describeSendTime() {
    if (sentAt) return `Sent ${times.dateTime(sentAt)}`;
    return scheduledSendDate && status === 'pending' && instance.heldCount === 0
      ? `To be sent ${times.dateTime(scheduledSendDate)}`
      : 'Not sent';
  }

  const facts: [LucideIcon, string][] = [
    [Send, describeSendTime()],
    [CalendarClock, `Due ${times.dateTime(dueDate)}`],
  ];
  if (instance.correctedAt) facts.push([PencilLine, `Corrected ${times.dateTime(instance.correctedAt)}`]);
  if (type !== 'none') facts.push([Bell, `Reminders: ${reminderFrequency(instance)}`]);
  if (nextReminderAt) facts.push([BellRing, `Next reminder ${times.dateTime(nextReminderAt)}`]);

  return (
    <section aria-label={`Homework for ${name}, ${times.dateTime(instance.createdAt)}`}>
      <Card flush>
        <div className={styles.summary} data-canceled={status === 'canceled'}>
          <div className={styles.heading}>
            <Row>
              <h2>
                <Disclosure open={open} onChange={setUnfolded}>
                  {name}
                </Disclosure>
              </h2>
              <StatusBadge
                status={status}
                scheduledSendDate={scheduledSendDate}
                heldCount={instance.heldCount}
                undelivered={undeliveredCount > 0}
              />
              {instance.toReviewCount > 0 && <Badge tone="info">{instance.toReviewCount} to review</Badge>}
              {undeliveredCount > 0 && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
              {!open && <Muted>Due {times.dateTime(dueDate)}</Muted>}
            </Row>
            <div className={styles.progress}>
              <HandedIn instance={instance} />
            </div>
            <div className={styles.menu}>
              <InstanceMenu instance={instance} />
            </div>
          </div>
          {open && <Facts items={facts} />}
          {open && <PartOfRun instance={instance} />}
          <HeldAlert instance={instance} />
          {open && <InstanceButtons instance={instance} />}
        </div>
        {open && (
          <div className={styles.recipients}>
            <Recipients instance={instance} />
          </div>
        )}
        {open && <SentText instance={instance} />}
      </Card>
    </section>
  );
}
