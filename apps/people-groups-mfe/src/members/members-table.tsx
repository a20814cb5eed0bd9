import { api, type Group, type Member } from '@chalkpost/api-client';
import { Avatar, ConfirmDialog, IconButton, Muted, Strong, useTimes } from '@chalkpost/ui';
import { UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './members-table.module.css';

export function MembersTable({ group, members }: { group: Group; members: Member[] }): ReactNode {
  const times = useTimes();
  const [leaving, setLeaving] = useState<Member>();

  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>Member</th>
            <th>Email</th>
            <th>Joined</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.personId}>
              <td>
                <div className={styles.member}>
                  <Avatar name={member.fullName} />
                  <Strong>{member.fullName}</Strong>
                </div>
              </td>
              <td>
                <Muted>{member.email}</Muted>
              </td>
              <td>
                <Muted>{times.date(member.joinedAt)}</Muted>
              </td>
              <td>
                <IconButton
                  icon={UserMinus}
                  label={`Remove ${member.fullName}`}
                  onClick={() => setLeaving(member)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {leaving && (
        <ConfirmDialog
          title="Remove Member"
          question={`Remove ${leaving.fullName} from ${group.name}? Homework that they owe through this group alone is canceled.`}
          confirmLabel="Remove"
          send={() =>
            api.DELETE('/groups/{id}/members/{personId}', {
              params: { path: { id: group.id, personId: leaving.personId } },
            })
          }
          done={{ message: `${leaving.fullName} has been removed from the group` }}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
}
