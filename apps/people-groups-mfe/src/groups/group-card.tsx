import { api, type Group } from '@chalkpost/api-client';
import {
  Alert,
  Button,
  ConfirmDialog,
  counted,
  Facts,
  IconTile,
  Muted,
  OptionsMenu,
  SummaryCard,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, Pencil, Trash2, User, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { MembersDialog } from '../members/members-dialog';
import { GroupDialog } from './group-dialog';

export function GroupCard({ group }: { group: Group }): ReactNode {
  const times = useTimes();
  const [dialog, setDialog] = useState<'edit' | 'delete' | 'members'>();
  const close = () => setDialog(undefined);
  const options = [
    { label: 'Change Name / Edit', icon: Pencil, onSelect: () => setDialog('edit') },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDialog('delete') },
  ];

  return (
    <SummaryCard
      mark={<IconTile icon={Users} tone="success" />}
      title={group.name}
      subtitle={`Created ${times.date(group.createdAt)}`}
      corner={<OptionsMenu subject={group.name} items={options} />}
      actions={
        <>
          <Button size="small" onClick={() => setDialog('members')}>
            Members
          </Button>
          <AssignButton to={{ groupId: group.id }} />
        </>
      }
    >
      {group.description && <Muted clamp>{group.description}</Muted>}
      <Facts
        items={[
          [User, counted(group.memberCount, 'member')],
          [BookOpen, counted(group.assignmentCount, 'assignment')],
        ]}
      />
      {dialog === 'edit' && <GroupDialog group={group} onClose={close} />}
      {dialog === 'members' && <MembersDialog group={group} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete Group"
          question={`Are you sure you want to delete "${group.name}"? This action cannot be undone.`}
          confirmLabel="Delete"
          send={() => api.DELETE('/groups/{id}', { params: { path: { id: group.id } } })}
          done={{ message: 'Group deleted successfully' }}
          onClose={close}
        >
          <Alert tone="info">
            Its members stay in People, and sent homework stays open. Anything scheduled for it is canceled.
          </Alert>
        </ConfirmDialog>
      )}
    </SummaryCard>
  );
}
