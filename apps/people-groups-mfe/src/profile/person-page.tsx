import type { PersonProfile } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Alert, Avatar, ButtonLink, Page, Stack } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { people } from '../address/subjects';
import { ArchivedBanner } from '../archive/archived-banner';
import { PersonOverlays } from '../people/person-overlays';
import { usePersonMenu } from '../people/use-person-menu';
import { LastHomeworkLink } from './last-homework-link';
import { PersonDetails } from './person-details';
import { ProfileFrame } from './profile-frame';
import { ProfileMenu } from './profile-menu';
import styles from './profile.module.css';
import { Stats } from './stats';
import { useLeave } from './use-leave';

const back = { to: '/people', label: 'People' };

const gone = {
  description:
    'If they were merged with another entry, their work is on that person’s page. If they were deleted, it is on record until you erase them.',
  links: (
    <>
      <ButtonLink to="/people">Go to People</ButtonLink>
      <ButtonLink to="/people/deleted">Deleted People</ButtonLink>
    </>
  ),
};

export function PersonPage(): ReactNode {
  const { personId = '' } = useParams();
  const leave = useLeave();
  return (
    <ProfileFrame kind={people} id={personId} title="Student Profile" back={back} gone={gone}>
      {(person) => <Profile key={person.id} person={person} onGone={leave} />}
    </ProfileFrame>
  );
}

function Profile({ person, onGone }: { person: PersonProfile; onGone: (next: string) => void }) {
  const { id: personId, fullName, email, archivedAt } = person;
  const menu = usePersonMenu(person, 'Edit');
  const actions = (
    <>
      {!archivedAt && (
        <>
          <LastHomeworkLink personId={personId} />
          <ButtonLink variant="primary" icon={Send} to={`/homework/send?person=${personId}`}>
            Send homework
          </ButtonLink>
        </>
      )}
      <ProfileMenu subject={fullName} items={menu} />
    </>
  );

  return (
    <Page title={fullName} subtitle={email} mark={<Avatar name={fullName} />} back={back} actions={actions}>
      <Stack>
        {archivedAt && <ArchivedBanner kind="people" id={personId} name={fullName} archivedAt={archivedAt} />}
        {person.unsubscribed && (
          <Alert tone="warning">
            They have unsubscribed, and get no email from you until they undo that.
          </Alert>
        )}
        <Stats
          figures={{
            'Groups Enrolled': person.groupCount,
            'Active Assignments': person.activeCount,
            'Done Assignments': person.doneCount,
            'Missed Assignments': person.missedCount,
          }}
        />
        <div className={styles.columns}>
          <Stack>
            <Slot name="person/main" input={{ personId }} />
          </Stack>
          <Stack>
            <PersonDetails person={person} />
            <Slot name="person/side" input={{ personId }} />
          </Stack>
        </div>
      </Stack>
      <PersonOverlays listed={[person]} onGone={onGone} />
    </Page>
  );
}
