import { usePersonHomework, type PersonHomework as Homework } from '@chalkpost/api-client';
import {
  ButtonLink,
  DeliveryNote,
  EmptyState,
  Facts,
  handInAddress,
  isActive,
  List,
  Muted,
  Paged,
  RecipientBadges,
  Row,
  Section,
  StatusBadge,
  targetName,
} from '@chalkpost/ui';
import { Inbox, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCancelable } from './cancelable';
import { HomeworkRow } from './homework-row';

export function PersonHomework({ personId }: { personId: string }): ReactNode {
  const homework = usePersonHomework(personId);
  return (
    <Section title="Homework Assigned" flush>
      <Paged
        query={homework}
        failure="Failed to load homework history"
        empty={<EmptyState title="No homework assigned yet" />}
      >
        {(items) => (
          <List>
            {items.map((item) => (
              <Item key={item.instance.id} personId={personId} {...item} />
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}

function Item({ personId, instance, recipient, description }: Homework & { personId: string }) {
  const { id, status, scheduledSendDate, isGroupAssignment } = instance;
  return (
    <HomeworkRow
      instance={instance}
      recipient={recipient}
      cancelable={isCancelable({ personId }, instance, recipient)}
      badges={
        recipient ? (
          <RecipientBadges recipient={recipient} />
        ) : (
          <StatusBadge status={status} scheduledSendDate={scheduledSendDate} heldCount={instance.heldCount} />
        )
      }
      summary={
        <>
          {description && <Muted clamp>{description}</Muted>}
          {instance.groups.length > 0 && <Facts items={[[Users, targetName(instance)]]} />}
        </>
      }
    >
      {recipient && <DeliveryNote recipient={recipient} />}
      {!recipient && isGroupAssignment && isActive(instance) && (
        <Muted>It goes to whoever is in the group then, so it cannot be canceled for one person yet.</Muted>
      )}
      {recipient?.submittedAt && (
        <Row>
          <ButtonLink size="small" icon={Inbox} to={handInAddress(id, personId)}>
            View Hand-in
          </ButtonLink>
        </Row>
      )}
    </HomeworkRow>
  );
}
