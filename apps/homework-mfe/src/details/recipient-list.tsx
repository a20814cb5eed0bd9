import type { Instance, InstancePart } from '@chalkpost/api-client';
import { EmptyState, List, Paged } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { RecipientRow } from './recipient-row';
import { useRecipients } from './requests';

interface RecipientListProps {
  instance: Instance;
  part?: InstancePart;
  onlyUnreached: boolean;
}

export function RecipientList({ instance, part, onlyUnreached }: RecipientListProps): ReactNode {
  const filter = { groupId: part?.groupId, undelivered: onlyUnreached || undefined };
  const recipients = useRecipients(instance.id, filter);
  const nobody =
    instance.status === 'pending' ? 'Recipients are listed once it is sent.' : 'It was sent to nobody.';

  return (
    <Paged query={recipients} failure="Failed to fetch students" empty={<EmptyState title={nobody} />}>
      {(items) => (
        <List label={part ? `Recipients in ${part.name}` : 'Recipients'}>
          {items.map((recipient) => (
            <RecipientRow key={recipient.personId} instance={instance} part={part} recipient={recipient} />
          ))}
        </List>
      )}
    </Paged>
  );
}
