import { useInstallation, type Instance } from '@chalkpost/api-client';
import { isActive, isHeldWhole, isOwed } from '@chalkpost/contract';
import { Button, ButtonLink, OptionsMenu, Row, type MenuItem } from '@chalkpost/ui';
import {
  Ban,
  BellRing,
  CalendarClock,
  CalendarPlus,
  CheckCheck,
  Link,
  PencilLine,
  RotateCw,
  Send,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useActionOverlay, type SendingAction } from '../actions/use-action-overlay';
import { isScheduled } from '../status/status-badge';
import { targetName } from '../status/target-name';

type Offer = [offered: boolean, action: SendingAction, look: Omit<MenuItem, 'onSelect'>];

function useOffered({ id }: Instance, offers: Offer[]): MenuItem[] {
  const { openForAll } = useActionOverlay();
  return offers.flatMap(([offered, action, look]) =>
    offered ? [{ ...look, onSelect: () => openForAll(action, id) }] : [],
  );
}

/** What a teacher most likely wants to do with a sending as it stands. */
export function SendingButtons({ instance }: { instance: Instance }): ReactNode {
  const waiting = isScheduled(instance);
  const remindable = isOwed(instance) && instance.status !== 'pending' && instance.type !== 'none';
  const buttons = useOffered(instance, [
    [waiting, 'send-now', { label: 'Send Now', icon: Send }],
    [waiting, 'reschedule', { label: 'Reschedule', icon: CalendarClock }],
    [remindable, 'remind', { label: 'Remind those who have not handed in', icon: BellRing }],
    [instance.undeliveredCount > 1, 'resend-undelivered', { label: 'Resend Undelivered', icon: RotateCw }],
  ]);
  return (
    instance.status !== 'canceled' && (
      <Row>
        {buttons.map(({ label, icon, onSelect }) => (
          <Button key={label} size="small" icon={icon} onClick={onSelect}>
            {label}
          </Button>
        ))}
        <ButtonLink to={`/homework/correct/${instance.id}`} size="small" icon={PencilLine}>
          Correct
        </ButtonLink>
      </Row>
    )
  );
}

export function SendingMenu({ instance }: { instance: Instance }): ReactNode {
  const hasLinks = useInstallation()?.studentLinks === true;
  const out = !isScheduled(instance) && !isHeldWhole(instance) && instance.status !== 'canceled';
  const owed = out && isOwed(instance);
  const items = useOffered(instance, [
    [owed, 'extend', { label: 'Extend Due Date', icon: CalendarPlus }],
    [owed && instance.type !== 'none', 'tick-off', { label: 'Tick Off All', icon: CheckCheck }],
    [owed, 'resend', { label: 'Resend to All', icon: RotateCw }],
    [out && hasLinks, 'links', { label: 'Copy All Links', icon: Link }],
    [isActive(instance), 'cancel', { label: 'Cancel Assignment', icon: Ban, danger: true }],
  ]);
  return items.length > 0 && <OptionsMenu subject={`the sending to ${targetName(instance)}`} items={items} />;
}
