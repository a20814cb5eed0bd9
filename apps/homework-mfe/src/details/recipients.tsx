import type { Instance } from '@chalkpost/api-client';
import { Checkbox, EmptyState, List, ListRow, Muted, Paged, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { hasBeenSent } from '../correcting/instance-text';
import { GroupParts } from './group-parts';
import { RecipientList } from './recipient-list';
import styles from './recipients.module.css';
import { useChosenPeople } from './requests';
import { useUnreachedFilter } from './use-unreached-filter';

/** With up to this many recipients, the undelivered ones are easy to spot without a filter. */
const few = 10;

export function Recipients({ instance }: { instance: Instance }): ReactNode {
  const [narrowed, setNarrowed] = useUnreachedFilter(instance.id);
  const canNarrow = instance.undeliveredCount > 0 && instance.recipientCount > few;
  const Shown = instance.groups.length > 1 ? GroupParts : RecipientList;
  if (instance.people && !hasBeenSent(instance)) return <ChosenPeople instanceId={instance.id} />;

  return (
    <>
      {canNarrow && (
        <div className={styles.filter}>
          <Checkbox
            label="Show only those it has not reached"
            checked={narrowed}
            onChange={({ target }) => setNarrowed(target.checked)}
          />
        </div>
      )}
      <Shown instance={instance} onlyUnreached={canNarrow && narrowed} />
    </>
  );
}

function ChosenPeople({ instanceId }: { instanceId: string }) {
  return (
    <Paged
      query={useChosenPeople(instanceId)}
      failure="Failed to fetch students"
      empty={<EmptyState title="Nobody is left to send it to." />}
    >
      {(items) => (
        <List label="Chosen people">
          {items.map(({ id, fullName, email }) => (
            <ListRow key={id}>
              <Strong>{fullName}</Strong>
              <Muted>{email}</Muted>
            </ListRow>
          ))}
        </List>
      )}
    </Paged>
  );
}
