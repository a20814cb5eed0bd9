import type { Member } from '@chalkpost/api-client';
import { Avatar, IconButton, Muted, Strong, useTimes } from '@chalkpost/ui';
import { ArrowRightLeft, UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './members-table.module.css';

interface MembersTableProps {
  members: Member[];
  onMove: (personId: string) => void;
  onRemove: (personId: string) => void;
}

export function MembersTable({ members, onMove, onRemove }: MembersTableProps): ReactNode {
  const times = useTimes();
  return (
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
        {members.map(({ personId, fullName, email, joinedAt }) => (
          <tr key={personId}>
            <td>
              <div className={styles.member}>
                <Avatar name={fullName} />
                <Strong>{fullName}</Strong>
              </div>
            </td>
            <td>
              <Muted>{email}</Muted>
            </td>
            <td>
              <Muted>{times.date(joinedAt)}</Muted>
            </td>
            <td>
              <IconButton icon={ArrowRightLeft} label={`Move ${fullName}`} onClick={() => onMove(personId)} />
              <IconButton icon={UserMinus} label={`Remove ${fullName}`} onClick={() => onRemove(personId)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
