import type { Group } from '@chalkpost/api-client';
import { counted, groupAddress } from '@chalkpost/contract';
import {
  Button,
  ButtonLink,
  Facts,
  IconTile,
  Muted,
  OptionsMenu,
  SummaryCard,
  useOverlay,
  useTimes,
} from '@chalkpost/ui';
import { BookOpen, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { CardButtons } from '../card-buttons';
import { GradebookLink } from '../gradebook/gradebook-link';
import { useGroupMenu } from './use-group-menu';

export function GroupCard({ group }: { group: Group }): ReactNode {
  const { id } = group;
  const times = useTimes();
  const members = useOverlay('members');
  const options = useGroupMenu(group);

  return (
    <SummaryCard
      mark={<IconTile icon={Users} tone="success" />}
      title={group.name}
      subtitle={`Created ${times.date(group.createdAt)}`}
      corner={<OptionsMenu subject={group.name} items={options} />}
      actions={
        <CardButtons>
          <ButtonLink size="small" to={groupAddress(id)}>
            View Profile
          </ButtonLink>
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
