import type { Group } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import {
  Button,
  Facts,
  IconTile,
  Muted,
  OptionsMenu,
  SummaryCard,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, Pencil, Trash2, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { CardButtons } from '../card-buttons';
import { GradebookLink } from '../gradebook/gradebook-link';

export function GroupCard({ group }: { group: Group }): ReactNode {
  const { id } = group;
  const times = useTimes();
  const profile = useOverlay('group');
  const members = useOverlay('members');
  const editing = useOverlay('edit');
  const deleting = useOverlay('delete');
  const options = [
    { label: 'Change Name / Edit', icon: Pencil, onSelect: () => editing.open({ edit: id }) },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => deleting.open({ delete: id }) },
  ];

  return (
    <SummaryCard
      mark={<IconTile icon={Users} tone="success" />}
      title={group.name}
      subtitle={`Created ${times.date(group.createdAt)}`}
      corner={<OptionsMenu subject={group.name} items={options} />}
      actions={
        <CardButtons>
          <Button size="small" onClick={() => profile.open({ group: id })}>
            View Profile
          </Button>
          <Button size="small" onClick={() => members.open({ members: id })}>
            Members
          </Button>
          <GradebookLink groupId={id} />
          <AssignButton to={{ groupId: id }} />
        </CardButtons>
      }
    >
      {group.description && <Muted clamp>{group.description}</Muted>}
      <Facts
        items={[
          [User, counted(group.memberCount, 'member')],
          [BookOpen, counted(group.assignmentCount, 'assignment')],
        ]}
      />
    </SummaryCard>
  );
}
