import { useInstallation, type Instance } from '@chalkpost/api-client';
import { deskAddress } from '@chalkpost/contract';
import { Button, ButtonLink, OptionsMenu, Row, type MenuItem } from '@chalkpost/ui';
import {
  Ban,
  CalendarClock,
  CalendarPlus,
  CheckCheck,
  CopyPlus,
  Link,
  PencilLine,
  ClipboardCheck,
  RotateCw,
  Send,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { RemindAllButton } from '../actions/remind-all';
import { useActionOverlay, type InstanceAction } from '../actions/use-action-overlay';
import { hasBeenSent } from '../correcting/instance-text';
import { targetName } from '../status/target-name';

type Offer = [offered: boolean, action: InstanceAction, look: Omit<MenuItem, 'onSelect'>];

function useOffered({ id }: Instance, offers: Offer[]): MenuItem[] {
  const { openForAll } = useActionOverlay();
  return offers.flatMap(([offered, action, look]) =>
    offered ? [{ ...look, onSelect: () => openForAll(action, id) }] : [],
  );
}

/** What a teacher most likely wants to do with an instance as it stands. */
export function InstanceButtons({ instance }: { instance: Instance }): ReactNode {
  const buttons = useOffered(instance, [
    [allows(instance, 'send-now'), 'send-now', { label: 'Send Now', icon: Send }],
    [allows(instance, 'reschedule'), 'reschedule', { label: 'Reschedule', icon: CalendarClock }],
    [
      allows(instance, 'resend-undelivered') && instance.undeliveredCount > 1,
      'resend-undelivered',
      { label: 'Resend Undelivered', icon: RotateCw },
    ],
  ]);
  const hasWork = instance.type !== 'none' && instance.submittedCount > 0;
  return (
    <Row>
      {hasWork && (
        <ButtonLink to={deskAddress(instance.id)} size="small" icon={ClipboardCheck}>
          Open in Desk
        </ButtonLink>
      )}
      <RemindAllButton instance={instance} />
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
      <ButtonLink to={`/homework/send?again=${instance.id}`} size="small" icon={CopyPlus}>
        Send Again
      </ButtonLink>
    </Row>
  );
}

export function InstanceMenu({ instance }: { instance: Instance }): ReactNode {
  const hasLinks = useInstallation()?.studentLinks === true;
  const items = useOffered(instance, [
    [allows(instance, 'extend'), 'extend', { label: 'Extend Due Date', icon: CalendarPlus }],
    [
      allows(instance, 'mark-done') && instance.type !== 'none',
      'tick-off',
      { label: 'Mark All Done', icon: CheckCheck },
    ],
    [allows(instance, 'resend'), 'resend', { label: 'Resend to All', icon: RotateCw }],
    [
      hasLinks && hasBeenSent(instance) && instance.status !== 'canceled',
      'links',
      { label: 'Copy All Links', icon: Link },
    ],
    [allows(instance, 'cancel'), 'cancel', { label: 'Cancel Homework', icon: Ban, danger: true }],
  ]);
  return (
    items.length > 0 && <OptionsMenu subject={`the homework for ${targetName(instance)}`} items={items} />
  );
}
