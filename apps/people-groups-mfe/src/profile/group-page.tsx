import type { GroupProfile } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Badge, ButtonLink, IconTile, Prose, Row, Stack, useTimes } from '@chalkpost/ui';
import { Send, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { groups } from '../address/subjects';
import { ArchivedBanner } from '../archive/archived-banner';
import { GroupOverlays } from '../groups/group-overlays';
import { useGroupMenu } from '../groups/use-group-menu';
import { FormerMembers } from './former-members';
import { GroupMarks } from './group-marks';
import { GroupMembers } from './group-members';
import { ProfileFrame } from './profile-frame';
import { ProfileMenu } from './profile-menu';
import styles from './profile.module.css';
import { Stats } from './stats';
import { useLeave } from './use-leave';

const back = { to: '/groups', label: 'Groups' };

const gone = {
  description: 'The link may be old. The marks of a deleted group stay in the Gradebook.',
  links: (
    <>
      <ButtonLink to="/groups">Go to Groups</ButtonLink>
      <ButtonLink to="/gradebook">Open the Gradebook</ButtonLink>
    </>
  ),
};

export function GroupPage(): ReactNode {
  const { groupId = '' } = useParams();
  const leave = useLeave();
  const header = (group: GroupProfile) => ({
    title: group.name,
    subtitle: <Subtitle group={group} />,
    mark: <IconTile icon={Users} tone={group.archivedAt ? 'neutral' : 'success'} />,
    actions: <Actions key={group.id} group={group} />,
  });

  return (
    <ProfileFrame kind={groups} id={groupId} title="Group Profile" back={back} gone={gone} header={header}>
      {(group) => (
        <>
          <Stack>
            {group && <Overview group={group} />}
            {group?.archivedAt ? <FormerMembers groupId={groupId} /> : <GroupMembers groupId={groupId} />}
            <div className={styles.columns}>
              <Stack>
                <Slot name="group/main" input={{ groupId }} />
              </Stack>
              <Stack>
                <GroupMarks groupId={groupId} />
                <Slot name="group/side" input={{ groupId }} />
              </Stack>
            </div>
          </Stack>
          {group && <GroupOverlays listed={[group]} onGone={leave} />}
        </>
      )}
    </ProfileFrame>
  );
}

function Subtitle({ group: { id, createdAt } }: { group: GroupProfile }) {
  const times = useTimes();
  return (
    <Row>
      Created {times.date(createdAt)}
      <Badge title={`Group ID: ${id}`}>ID {id.slice(0, 8)}</Badge>
    </Row>
  );
}

function Actions({ group }: { group: GroupProfile }) {
  const menu = useGroupMenu(group);
  return (
    <>
      <ButtonLink to={`/groups/${group.id}/gradebook`}>Gradebook</ButtonLink>
      {!group.archivedAt && (
        <ButtonLink variant="primary" icon={Send} to={`/homework/send?group=${group.id}`}>
          Send homework
        </ButtonLink>
      )}
      <ProfileMenu subject={group.name} items={menu} />
    </>
  );
}

function Overview({ group }: { group: GroupProfile }) {
  const { id, name, archivedAt } = group;
  return (
    <>
      {archivedAt && <ArchivedBanner kind="groups" id={id} name={name} archivedAt={archivedAt} />}
      {group.description && <Prose>{group.description}</Prose>}
      <Stats
        figures={{
          'Total Members': group.memberCount,
          'Active Assignments': group.activeCount,
          'Done Assignments': group.doneCount,
          'Missed Assignments': group.missedCount,
        }}
      />
    </>
  );
}
