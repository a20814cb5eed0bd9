import type { Person } from '@chalkpost/api-client';
import { Slot } from '@chalkpost/shell-contract';
import { Alert, Avatar, Button, Row, Stack, useOverlay } from '@chalkpost/ui';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { people } from '../address/subjects';
import { AssignButton } from '../assign-button';
import { PersonDetails } from './person-details';
import { ProfileDialog, type ProfileProps } from './profile-dialog';
import styles from './profile.module.css';
import { Stats } from './stats';

export function PersonProfile({ id, onClose, children }: ProfileProps): ReactNode {
  const editing = useOverlay('edit');

  return (
    <ProfileDialog kind={people} id={id} title="Student Profile" heading={heading} onClose={onClose}>
      {(person) => (
        <>
          <Row>
            <AssignButton primary to={{ personId: id }} />
            <Button size="small" icon={Pencil} onClick={() => editing.open({ edit: id })}>
              Edit
            </Button>
            <Slot
              name="person/actions"
              input={{ personId: person.id, fullName: person.fullName, unsubscribed: person.unsubscribed }}
              quiet
            />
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
            <Stack>
              <Slot name="person/main" input={{ personId: person.id }} />
            </Stack>
            <Stack>
              <Slot name="person/side" input={{ personId: person.id }} />
            </Stack>
          </div>
          {children}
        </>
      )}
    </ProfileDialog>
  );
}

function heading({ fullName, email }: Person) {
  return { title: fullName, description: email, mark: <Avatar name={fullName} /> };
}
