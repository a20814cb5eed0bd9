import type { Recipient } from '@chalkpost/api-client';
import { counted, daysFrom, recipientLabels, type Label } from '@chalkpost/contract';
import { Avatar, Badges, Button, Facts, Row, SummaryCard, useTimes } from '@chalkpost/ui';
import { Bell, BellRing, CalendarClock, Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { DeliveryRemedy } from '../actions/delivery-remedy';
import { RecipientMenu } from '../actions/recipient-menu';
import { useRecipientCommand } from '../actions/use-recipient-command';
import { useWallClock } from '../dates/use-wall-clock';
import { DeliveryNote } from '../status/delivery-note';
import { HomeworkLink } from './homework-link';

export function PendingCard({ recipient }: { recipient: Recipient }): ReactNode {
  const { fullName, status, dueDate, lastReminderSent, nextReminderAt } = recipient;
  const times = useTimes();
  const timeLeft = useTimeLeft(recipient);
  const remind = useRecipientCommand('remind', recipient);
  const markDone = useRecipientCommand('mark-done', recipient);

  const facts: [LucideIcon, string][] = [[CalendarClock, `Due ${times.dateTime(dueDate)}`]];
  if (lastReminderSent) facts.push([BellRing, `Reminded ${times.relative(lastReminderSent).toLowerCase()}`]);
  if (nextReminderAt) facts.push([Bell, `Next reminder ${times.date(nextReminderAt)}`]);

  return (
    <SummaryCard
      mark={<Avatar name={fullName} />}
      title={fullName}
      subtitle={<HomeworkLink work={recipient} />}
      corner={<RecipientMenu recipient={recipient} expectsWork />}
      actions={
        <>
          {allows(recipient, 'remind') && (
            <Button size="small" icon={BellRing} busy={remind.isPending} onClick={remind.run}>
              Send Reminder
            </Button>
          )}
          <DeliveryRemedy recipient={recipient} />
          {allows(recipient, 'mark-done') && (
            <Button size="small" icon={Check} busy={markDone.isPending} onClick={markDone.run}>
              Mark Done
            </Button>
          )}
        </>
      }
    >
      <Row>
        {/* Nobody is late with homework that has not reached them. */}
        <Badges labels={recipientLabels(recipient, status === 'pending' ? undefined : timeLeft)} />
      </Row>
      <Facts items={facts} />
      <DeliveryNote recipient={recipient} />
    </SummaryCard>
  );
}

/** In calendar days, in the teacher's zone. */
function useTimeLeft({ status, dueDate }: Recipient): Label {
  const { now, at } = useWallClock();
  const days = daysFrom(now.date, at(dueDate).date);
  if (status === 'overdue' || status === 'missed')
    return { tone: 'danger', word: days < 0 ? `${counted(-days, 'day')} overdue` : 'Overdue' };
  return {
    tone: status === 'due' ? 'warning' : 'info',
    word: days > 0 ? `${counted(days, 'day')} remaining` : 'Due today',
  };
}
