import { useInstallation, type Instance } from '@chalkpost/api-client';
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
import { allows } from '../actions/allows';
import { useActionOverlay, type SendingAction } from '../actions/use-action-overlay';
import { isOut } from '../correcting/sending-text';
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
  const buttons = useOffered(instance, [
    [allows(instance, 'send-now'), 'send-now', { label: 'Send Now', icon: Send }],
    [allows(instance, 'reschedule'), 'reschedule', { label: 'Reschedule', icon: CalendarClock }],
    [allows(instance, 'remind'), 'remind', { label: 'Remind those who have not handed in', icon: BellRing }],
    [
      allows(instance, 'resend-undelivered') && instance.undeliveredCount > 1,
      'resend-undelivered',
      { label: 'Resend Undelivered', icon: RotateCw },
    ],
  ]);
  return (
    instance.allowedActions.length > 0 && (
      <Row>
        {buttons.map(({ label, icon, onSelect }) => (
          <Button key={label} size="small" icon={icon} onClick={onSelect}>
            {label}
          </Button>
        ))}
        {allows(instance, 'correct') && (
          <ButtonLink to={`/homework/correct/${instance.id}`} size="small" icon={PencilLine}>
            Correct
          </ButtonLink>
        )}
      </Row>
    )
  );
}

export function SendingMenu({ instance }: { instance: Instance }): ReactNode {
  const hasLinks = useInstallation()?.studentLinks === true;
  const items = useOffered(instance, [
    [allows(instance, 'extend'), 'extend', { label: 'Extend Due Date', icon: CalendarPlus }],
    [
      allows(instance, 'mark-done') && instance.type !== 'none',
      'tick-off',
      { label: 'Tick Off All', icon: CheckCheck },
    ],
    [allows(instance, 'resend'), 'resend', { label: 'Resend to All', icon: RotateCw }],
    [
      hasLinks && isOut(instance) && instance.status !== 'canceled',
      'links',
      { label: 'Copy All Links', icon: Link },
    ],
    [allows(instance, 'cancel'), 'cancel', { label: 'Cancel Assignment', icon: Ban, danger: true }],
  ]);
  return items.length > 0 && <OptionsMenu subject={`the sending to ${targetName(instance)}`} items={items} />;
}
