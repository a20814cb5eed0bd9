import { api, type Instance } from '@chalkpost/api-client';
import {
  Badge,
  Card,
  ConfirmDialog,
  Facts,
  HandedIn,
  OptionsMenu,
  Row,
  StatusBadge,
  targetName,
  useTimes,
} from '@chalkpost/ui';
import { Ban, Bell, CalendarClock, ChevronRight, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './details.module.css';
import { Recipients } from './recipients';

const cancelable: Instance['status'][] = ['pending', 'sent', 'due', 'overdue'];

export function Sending({ instance, first }: { instance: Instance; first: boolean }): ReactNode {
  const { id, status, dueDate, sentAt, scheduledSendDate, undeliveredCount } = instance;
  const times = useTimes();
  const [unfolded, setUnfolded] = useState<boolean>();
  const [canceling, setCanceling] = useState(false);
  const open = unfolded ?? first;
  const name = targetName(instance);

  function departure() {
    if (sentAt) return `Sent ${times.dateTime(sentAt)}`;
    return scheduledSendDate && status === 'pending'
      ? `Leaves ${times.dateTime(scheduledSendDate)}`
      : 'Not sent';
  }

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
              <StatusBadge status={status} scheduledSendDate={scheduledSendDate} />
              {undeliveredCount > 0 && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
            </Row>
            {cancelable.includes(status) && (
              <OptionsMenu
                subject={`the sending to ${name}`}
                items={[
                  { label: 'Cancel Assignment', icon: Ban, danger: true, onSelect: () => setCanceling(true) },
                ]}
              />
            )}
          </div>
          <HandedIn instance={instance} />
          <Facts
            items={[
              [Send, departure()],
              [CalendarClock, `Due ${times.dateTime(dueDate)}`],
              [Bell, reminderWords(instance)],
            ]}
          />
        </div>
        {open && (
          <div className={styles.recipients}>
            <Recipients instance={instance} />
          </div>
        )}
      </Card>
      {canceling && (
        <ConfirmDialog
          title="Cancel Assignment"
          question={`Cancel "${instance.title}" for ${name}? Work that was handed in stays. This action cannot be undone.`}
          confirmLabel="Cancel Assignment"
          cancelLabel="Keep It"
          send={(headers) => api.POST('/instances/{id}/cancel', { params: { path: { id } }, headers })}
          done={{ title: 'Assignment Canceled', message: 'The assignment has been canceled successfully' }}
          onClose={() => setCanceling(false)}
        />
      )}
    </section>
  );
}

function reminderWords({ remindersEnabled, reminderFrequencyDays: days }: Instance) {
  if (!remindersEnabled) return 'Reminders: Disabled';
  if (!days) return 'Reminders: Not set';
  return days === 1 ? 'Reminders: Every day' : `Reminders: Every ${days} days`;
}
