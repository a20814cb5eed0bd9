import type { Person } from '@chalkpost/api-client';
import { Button, ButtonLink, lazyDialog } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useArchiving } from '../lists/use-archiving';
import type { Mode } from '../regroup/changes';

const RegroupDialog = lazyDialog(() => import('../regroup/regroup-dialog'), 'RegroupDialog');
const DeletePeopleDialog = lazyDialog(() => import('./delete-people-dialog'), 'DeletePeopleDialog');

/** More ids than this would make a web address too long. */
const MOST_IN_ADDRESS = 30;

interface PeopleActionsProps {
  people: Person[];
  /** The group that the list is narrowed to. */
  groupId: string | undefined;
  onDone: () => void;
}

export function PeopleActions({ people, groupId, onDone }: PeopleActionsProps): ReactNode {
  const [asked, setAsked] = useState<Mode | 'delete'>();
  const subjects = people.map((person) => ({ ...person, name: person.fullName }));
  const { action, isPending, dialog } = useArchiving('people', subjects, onDone);
  const personIds = people.map(({ id }) => id);
  const canLeave = people.some(({ groupIds }) =>
    groupId ? groupIds.includes(groupId) : groupIds.length > 0,
  );
  const sending =
    personIds.length > MOST_IN_ADDRESS
      ? { to: '/homework/send', state: { personIds } }
      : { to: `/homework/send?${personIds.map((id) => `person=${id}`).join('&')}` };
  const asking = { people, onDone, onClose: () => setAsked(undefined) };

  return (
    <>
      {!people.some(({ archivedAt }) => archivedAt) && (
        <>
          <ButtonLink size="small" icon={Send} {...sending}>
            Send Homework
          </ButtonLink>
          {canLeave && (
            <Button size="small" onClick={() => setAsked('move')}>
              Move to Group
            </Button>
          )}
          <Button size="small" onClick={() => setAsked('add')}>
            Add to Group
          </Button>
          {canLeave && (
            <Button size="small" onClick={() => setAsked('remove')}>
              Remove from Group
            </Button>
          )}
        </>
      )}
      <Button size="small" busy={isPending} onClick={action.onSelect}>
        {action.label}
      </Button>
      <Button size="small" onClick={() => setAsked('delete')}>
        Delete
      </Button>
      {dialog}
      {asked === 'delete' && <DeletePeopleDialog {...asking} />}
      {asked && asked !== 'delete' && <RegroupDialog mode={asked} groupId={groupId} {...asking} />}
    </>
  );
}
