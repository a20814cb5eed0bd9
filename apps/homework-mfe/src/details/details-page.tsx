import { useActivity, useInstances, type Assignment } from '@chalkpost/api-client';
import {
  ActivityFeed,
  Button,
  ButtonLink,
  EmptyState,
  Page,
  Paged,
  Prose,
  Section,
  Stack,
} from '@chalkpost/ui';
import { Pencil, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AssignHomeworkDialog } from '../assign/assign-homework-dialog';
import { backToHomework, RoutedAssignment } from '../routed-assignment';
import styles from './details.module.css';
import { Overview } from './overview';
import { Sendings } from './sendings';

export function DetailsPage(): ReactNode {
  return (
    <RoutedAssignment title="Assignment Details" failure="Failed to load assignment details">
      {(assignment) => <Details key={assignment.id} assignment={assignment} />}
    </RoutedAssignment>
  );
}

function Details({ assignment }: { assignment: Assignment }) {
  const { id, title, description, instructions, isReusable, deletedAt } = assignment;
  const instances = useInstances({ assignmentId: id });
  const log = useActivity({ assignmentId: id, limit: 10 });
  const [assigning, setAssigning] = useState(false);

  const actions = isReusable && !deletedAt && (
    <>
      <ButtonLink to={`/homework/edit-assignment/${id}`} icon={Pencil}>
        Edit
      </ButtonLink>
      <Button variant="primary" icon={Send} onClick={() => setAssigning(true)}>
        Assign
      </Button>
    </>
  );

  return (
    <Page title={title} subtitle={description} back={backToHomework} actions={actions}>
      <div className={styles.columns}>
        <Stack gap={6}>
          <Sendings instances={instances} />
          <Section title="Instructions">
            <Prose>{instructions}</Prose>
          </Section>
          <Section title="Communication Log" flush>
            <Paged
              query={log}
              failure="Failed to fetch system activities"
              empty={<EmptyState title="No communication activities yet" />}
            >
              {(entries) => <ActivityFeed entries={entries} />}
            </Paged>
          </Section>
        </Stack>
        {instances.data && (
          <Overview
            assignment={assignment}
            instances={instances.data.items}
            partial={instances.hasNextPage}
          />
        )}
      </div>
      {assigning && <AssignHomeworkDialog assignment={assignment} onClose={() => setAssigning(false)} />}
    </Page>
  );
}
