import type { GroupProfile } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Badge, ButtonLink, IconTile, Page, Prose, Row, Stack, useTimes } from '@chalkpost/ui';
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
  return (
    <ProfileFrame kind={groups} id={groupId} title="Group Profile" back={back} gone={gone}>
      {(group) => <Profile key={group.id} group={group} onGone={leave} />}
    </ProfileFrame>
  );
}

function Profile({ group, onGone }: { group: GroupProfile; onGone: (next: string) => void }) {
  const { id: groupId, name, archivedAt } = group;
  const times = useTimes();
  const menu = useGroupMenu(group);
  const subtitle = (
    <Row>
      Created {times.date(group.createdAt)}
      <Badge title={`Group ID: ${groupId}`}>ID {groupId.slice(0, 8)}</Badge>
    </Row>
  );
  const actions = (
    <>
      <ButtonLink to={`/groups/${groupId}/gradebook`}>Gradebook</ButtonLink>
      {!archivedAt && (
        <ButtonLink variant="primary" icon={Send} to={`/homework/send?group=${groupId}`}>
          Send homework
        </ButtonLink>
      )}
      <ProfileMenu subject={name} items={menu} />
    </>
  );

  return (
    <Page
      title={name}
      subtitle={subtitle}
      mark={<IconTile icon={Users} tone={archivedAt ? 'neutral' : 'success'} />}
      back={back}
      actions={actions}
    >
      <Stack>
        {archivedAt && <ArchivedBanner kind="groups" id={groupId} name={name} archivedAt={archivedAt} />}
        {group.description && <Prose>{group.description}</Prose>}
        <Stats
          figures={{
            'Total Members': group.memberCount,
            'Active Assignments': group.activeCount,
            'Done Assignments': group.doneCount,
            'Missed Assignments': group.missedCount,
          }}
        />
        {archivedAt ? <FormerMembers groupId={groupId} /> : <GroupMembers groupId={groupId} />}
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
      <GroupOverlays listed={[group]} onGone={onGone} />
    </Page>
  );
}
