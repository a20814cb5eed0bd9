import type { Person } from '@chalkpost/api-client';
import { Alert, Avatar, Button, ReplaceLinksDialog, Row, useOverlay } from '@chalkpost/ui';
import { KeyRound, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { people } from '../address/subjects';
import { AssignButton } from '../assign-button';
import { ActivitySection } from './activity-section';
import { CancelOverlay } from './cancel-overlay';
import { PersonDetails } from './person-details';
import { PersonHomework } from './person-homework';
import { ProfileDialog, type ProfileProps } from './profile-dialog';
import styles from './profile.module.css';
import { Stats } from './stats';

export function PersonProfile({ id, onClose, children }: ProfileProps): ReactNode {
  const editing = useOverlay('edit');
  const replacing = useOverlay('replace-links');

  return (
    <ProfileDialog kind={people} id={id} title="Student Profile" heading={heading} onClose={onClose}>
      {(person) => (
        <>
          <Row>
            <AssignButton primary to={{ personId: id }} />
            <Button size="small" icon={Pencil} onClick={() => editing.open({ edit: id })}>
              Edit
            </Button>
            <Button size="small" icon={KeyRound} onClick={() => replacing.open({ 'replace-links': '' })}>
              Replace Links
            </Button>
          </Row>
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
            <PersonDetails person={person} />
            <PersonHomework personId={person.id} />
            <ActivitySection
              title="Activity History"
              filter={{ personId: id, limit: 20 }}
              failure="Failed to fetch system activities"
            />
          </div>
          <CancelOverlay holder={{ personId: person.id }} />
          {replacing.values['replace-links'] !== undefined && (
            <ReplaceLinksDialog person={person} onClose={replacing.close} />
          )}
          {children}
        </>
      )}
    </ProfileDialog>
  );
}

function heading({ fullName, email }: Person) {
  return { title: fullName, description: email, mark: <Avatar name={fullName} /> };
}
