import type { PersonHomework as Homework } from '@chalkpost/api-client';
import { handInAddress, recipientLabels } from '@chalkpost/contract';
import { Badges, ButtonLink, EmptyState, Facts, List, Muted, Paged, Row, Section } from '@chalkpost/ui';
import { Inbox, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { DeliveryNote } from '../status/delivery-note';
import { StatusBadge } from '../status/status-badge';
import { targetName } from '../status/target-name';
import { CancelOverlay } from './cancel-overlay';
import { isCancelable } from './cancelable';
import { HomeworkRow } from './homework-row';
import { usePersonHomework } from './requests';
import { SentLink } from './sent-link';

export function PersonHomework({ personId }: { personId: string }): ReactNode {
  const homework = usePersonHomework(personId);
  return (
    <Section title="Homework Assigned" action={<SentLink filter={{ person: personId }} />} flush>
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
      <CancelOverlay holder={{ personId }} />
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
          <Badges labels={recipientLabels(recipient)} />
        ) : (
          <StatusBadge status={status} scheduledSendDate={scheduledSendDate} heldCount={instance.heldCount} />
        )
      }
      summary={
        <>
          {description && <Muted clamp>{description}</Muted>}
          {!instance.person && <Facts items={[[Users, targetName(instance)]]} />}
        </>
      }
    >
      {recipient && <DeliveryNote recipient={recipient} />}
      {!recipient && isGroupAssignment && allows(instance, 'cancel') && (
        <Muted>It goes to whoever is in the group then, so it cannot be canceled for one person yet.</Muted>
      )}
      {!recipient && instance.people && allows(instance, 'cancel') && (
        <Muted>
          It goes to several people together, so it cannot be canceled for one of them until it is sent.
        </Muted>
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
