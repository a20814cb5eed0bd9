import type { PersonProfile } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Alert, Avatar, ButtonLink, Stack } from '@chalkpost/ui';
import { CopyPlus, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { people } from '../address/subjects';
import { ArchivedBanner } from '../archive/archived-banner';
import { PersonOverlays } from '../people/person-overlays';
import { usePersonMenu } from '../people/use-person-menu';
import { PersonDetails } from './person-details';
import { ProfileFrame } from './profile-frame';
import { ProfileMenu } from './profile-menu';
import styles from './profile.module.css';
import { Stats } from './stats';
import { useLastHomework, type LastHomework } from './use-last-homework';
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
  const last = useLastHomework(personId);
  const header = (person: PersonProfile) => ({
    title: person.fullName,
    subtitle: person.email,
    mark: <Avatar name={person.fullName} />,
    actions: <Actions key={person.id} person={person} last={last} />,
  });

  return (
    <ProfileFrame kind={people} id={personId} title="Student Profile" back={back} gone={gone} header={header}>
      {(person) => (
        <>
          <Stack>
            {person && <Overview person={person} />}
            <div className={styles.columns}>
              <Stack>
                <Slot name="person/main" input={{ personId }} />
              </Stack>
              <Stack>
                {person && <PersonDetails person={person} />}
                <Slot name="person/side" input={{ personId }} />
              </Stack>
            </div>
          </Stack>
          {person && <PersonOverlays listed={[person]} onGone={leave} />}
        </>
      )}
    </ProfileFrame>
  );
}

function Actions({ person, last }: { person: PersonProfile; last: LastHomework | undefined }) {
  const menu = usePersonMenu(person, 'Edit');
  const sending = `/homework/send?person=${person.id}`;
  return (
    <>
      {!person.archivedAt && (
        <>
          {last && (
            <ButtonLink icon={CopyPlus} title={last.title} to={`${sending}&again=${last.id}`}>
              Start from Last Homework
            </ButtonLink>
          )}
          <ButtonLink variant="primary" icon={Send} to={sending}>
            Send homework
          </ButtonLink>
        </>
      )}
      <ProfileMenu subject={person.fullName} items={menu} />
    </>
  );
}

function Overview({ person }: { person: PersonProfile }) {
  const { id, fullName, archivedAt } = person;
  return (
    <>
      {archivedAt && <ArchivedBanner kind="people" id={id} name={fullName} archivedAt={archivedAt} />}
      {person.unsubscribed && (
        <Alert tone="warning">They have unsubscribed, and get no email from you until they undo that.</Alert>
      )}
      <Stats
        figures={{
          'Groups Enrolled': person.groupCount,
          'Active Assignments': person.activeCount,
          'Done Assignments': person.doneCount,
          'Missed Assignments': person.missedCount,
        }}
      />
    </>
  );
}
