import type { Instance, InstancePart } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Badge, Muted, OptionsMenu, Paged, Row, useTimes, type MenuItem } from '@chalkpost/ui';
import { BellRing, CalendarPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { remindAllLabel } from '../actions/remind-all';
import { useActionOverlay } from '../actions/use-action-overlay';
import { hasBeenSent } from '../correcting/instance-text';
import { HandedIn } from '../status/handed-in';
import styles from './details.module.css';
import { Disclosure } from './disclosure';
import { RecipientList } from './recipient-list';
import { useParts } from './requests';

/** With more recipients than this the groups start folded, so that their progress can be compared at a glance. */
const MOST_UNFOLDED = 40;

interface PartsProps {
  instance: Instance;
  onlyUnreached: boolean;
}

export function GroupParts({ instance, onlyUnreached }: PartsProps): ReactNode {
  return (
    <Paged
      query={useParts(instance.id)}
      failure="Failed to fetch groups"
      empty={null}
      moreLabel="Show more groups"
    >
      {(parts) =>
        parts
          .filter(({ undeliveredCount }) => !onlyUnreached || undeliveredCount > 0)
          .map((part) => (
            <Part key={part.groupId} instance={instance} part={part} onlyUnreached={onlyUnreached} />
          ))
      }
    </Paged>
  );
}

function Part({ instance, part, onlyUnreached }: PartsProps & { part: InstancePart }) {
  const { name, dueDate, recipientCount, overdueCount, toReviewCount, undeliveredCount } = part;
  const times = useTimes();
  const [unfolded, setUnfolded] = useState<boolean>();
  const hasRecipients = hasBeenSent(instance) && recipientCount > 0;
  const open = hasRecipients && (unfolded ?? (onlyUnreached || instance.recipientCount <= MOST_UNFOLDED));

  return (
    <section className={styles.part} aria-label={name}>
      <div className={styles.heading}>
        <Row>
          <h3>
            {hasRecipients ? (
              <Disclosure open={open} onChange={setUnfolded}>
                {name}
              </Disclosure>
            ) : (
              <bdi>{name}</bdi>
            )}
          </h3>
          <Muted>
            {recipientCount === 0 ? 'No students' : counted(recipientCount, 'student')}
            {dueDate !== instance.dueDate && ` · Due ${times.dateTime(dueDate)}`}
          </Muted>
          {overdueCount > 0 && <Badge tone="danger">{overdueCount} overdue</Badge>}
          {toReviewCount > 0 && <Badge tone="info">{toReviewCount} to review</Badge>}
          {undeliveredCount > 0 && <Badge tone="danger">{undeliveredCount} not delivered</Badge>}
        </Row>
        <div className={styles.progress}>
          <HandedIn instance={instance} part={part} />
        </div>
        <div className={styles.menu}>
          <PartMenu instanceId={instance.id} part={part} />
        </div>
      </div>
      {open && <RecipientList instance={instance} part={part} onlyUnreached={onlyUnreached} />}
    </section>
  );
}

function PartMenu({ instanceId, part }: { instanceId: string; part: InstancePart }) {
  const { openForAll } = useActionOverlay();
  const looks = {
    remind: { label: remindAllLabel(part), icon: BellRing },
    extend: { label: 'Extend Due Date', icon: CalendarPlus },
  };
  const items = part.allowedActions.map((action): MenuItem => ({
    ...looks[action],
    onSelect: () => openForAll(action, instanceId, part.groupId),
  }));
  return items.length > 0 && <OptionsMenu subject={part.name} items={items} />;
}
