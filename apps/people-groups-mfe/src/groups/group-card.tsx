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
import { BookOpen, Table, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignButton } from '../assign-button';
import { CardButtons } from '../card-buttons';
import { OwedBadges } from '../lists/owed-badges';
import { useMoveStudents } from '../regroup/use-move-students';
import styles from './group-card.module.css';
import { useGroupMenu } from './use-group-menu';

export function GroupCard({ group }: { group: Group }): ReactNode {
  const { id, archivedAt } = group;
  const times = useTimes();
  const members = useOverlay('members');
  const move = useMoveStudents(group);
  const options = useGroupMenu(group);

  return (
    <SummaryCard
      mark={<IconTile icon={Users} tone={archivedAt ? 'neutral' : 'success'} />}
      title={group.name}
      subtitle={archivedAt ? `Archived ${times.date(archivedAt)}` : `Created ${times.date(group.createdAt)}`}
      corner={<OptionsMenu subject={group.name} items={options} />}
      actions={
        <CardButtons>
          <ButtonLink size="small" to={groupAddress(id)}>
            View Profile
          </ButtonLink>
          {!archivedAt && (
            <Button size="small" onClick={() => members.open({ members: id })}>
              Members
            </Button>
          )}
          {!archivedAt && <AssignButton to={{ groupId: id }} />}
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
      <OwedBadges of={group} />
      <div className={styles.shortcuts}>
        <ButtonLink size="small" variant="ghost" icon={Table} to={`/groups/${id}/gradebook`}>
          Gradebook
        </ButtonLink>
        {move && (
          <Button size="small" variant="ghost" icon={move.icon} onClick={move.onSelect}>
            {move.label}
          </Button>
        )}
      </div>
    </SummaryCard>
  );
}
