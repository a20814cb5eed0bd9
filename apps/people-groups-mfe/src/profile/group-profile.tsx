import type { GroupProfile as Group } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Badge, Button, IconTile, Prose, Row, Stack, useOverlay, useTimes } from '@chalkpost/ui';
import { Pencil, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { groups } from '../address/subjects';
import { AssignButton } from '../assign-button';
import { GradebookLink } from '../gradebook/gradebook-link';
import { GroupMembers } from './group-members';
import { ProfileDialog, type ProfileProps } from './profile-dialog';
import styles from './profile.module.css';
import { Stats } from './stats';

export function GroupProfile({ id, onClose, children }: ProfileProps): ReactNode {
  const times = useTimes();
  const editing = useOverlay('edit');
  const heading = ({ name, createdAt }: Group) => ({
    title: name,
    description: `Created ${times.date(createdAt)}`,
    mark: <IconTile icon={Users} tone="success" />,
  });

  return (
    <ProfileDialog kind={groups} id={id} title="Group Profile" heading={heading} onClose={onClose}>
      {(group) => (
        <>
          {group.description && <Prose>{group.description}</Prose>}
          <Row spread>
            <Row>
              <AssignButton primary to={{ groupId: id }} />
              <GradebookLink groupId={id} />
              <Button size="small" icon={Pencil} onClick={() => editing.open({ edit: id })}>
                Edit
              </Button>
            </Row>
            <Badge title={`Group ID: ${group.id}`}>ID {group.id.slice(0, 8)}</Badge>
          </Row>
          <Stats
            figures={{
              'Total Members': group.memberCount,
              'Active Assignments': group.activeCount,
              'Done Assignments': group.doneCount,
              'Missed Assignments': group.missedCount,
            }}
          />
          <div className={styles.columns}>
            <GroupMembers groupId={id} />
            <Stack>
              <Slot name="group/main" input={{ groupId: group.id }} />
            </Stack>
          </div>
          {children}
        </>
      )}
    </ProfileDialog>
  );
}
