import { api, type Group } from '@chalkpost/api-client';
import { ConfirmDialog, Dialog, Found, Missing } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { people } from '../address/subjects';
import { isMember } from './joining';

interface RemoveMemberProps {
  group: Group;
  personId: string;
  onClose: () => void;
}

const title = 'Remove Member';

export function RemoveMemberDialog({ group, personId, onClose }: RemoveMemberProps): ReactNode {
  const params = { path: { id: group.id, personId } };
  return (
    <Found kind={people} id={personId} once title={title} onClose={onClose}>
      {(person) =>
        isMember(person, group) ? (
          <ConfirmDialog
            title={title}
            question={`Remove ${person.fullName} from ${group.name}? Homework that they owe through this group alone is canceled, and comes back if you add them again.`}
            confirmLabel="Remove"
            send={() => api.DELETE('/groups/{id}/members/{personId}', { params })}
            failure="Failed to remove member from group"
            done={{ message: `${person.fullName} has been removed from the group` }}
            onClose={onClose}
          />
        ) : (
          <Dialog title={title} onClose={onClose}>
            <Missing title={`${person.fullName} is not a member of ${group.name}`} onClose={onClose} />
          </Dialog>
        )
      }
    </Found>
  );
}
