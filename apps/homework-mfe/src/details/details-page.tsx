import type { AssignmentDetails } from '@chalkpost/api-client';
import { Button, ButtonLink, lazyDialog, Page, Section, Stack, useOverlay } from '@chalkpost/ui';
import { Inbox, Pencil, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { backToHomework } from '../back-to-homework';
import { KeepButton } from '../list/keep-button';
import { RoutedAssignment } from '../routed-assignment';
import { useRuns } from '../runs/requests';
import { RunList } from '../runs/run-list';
import { WorkDialogs } from '../work-dialogs';
import { CommunicationLog } from './communication-log';
import styles from './details.module.css';
import { Instructions } from './instructions';
import { Overview } from './overview';
import { useInstances } from './requests';
import { InstanceCards } from './instance-cards';

const AssignHomeworkDialog = lazyDialog(
  () => import('../assign/assign-homework-dialog'),
  'AssignHomeworkDialog',
);

export function DetailsPage(): ReactNode {
  const [params] = useSearchParams();
  // With `person`, `instance` names the hand-in that is open. Opening one must not change which sending comes first.
  const instanceId = params.has('person') ? null : params.get('instance');
  if (instanceId) {
    const renamed = new URLSearchParams(params);
    renamed.delete('instance');
    renamed.set('sending', instanceId);
    return <Navigate to={{ search: renamed.toString() }} replace />;
  }
  return (
    <RoutedAssignment title="Assignment Details" failure="Failed to load assignment details">
      {(assignment) => <Details key={assignment.id} assignment={assignment} />}
    </RoutedAssignment>
  );
}

function Details({ assignment }: { assignment: AssignmentDetails }) {
  const { id, description, isReusable, deletedAt } = assignment;
  const instances = useInstances({ assignmentId: id });
  // Quick homework cannot be edited, so its title is that of its newest instance, which a correction may have renamed.
  const { title } = (isReusable ? undefined : instances.data?.items[0]) ?? assignment;
  const running = { assignmentId: id, active: true };
  const isRunning = Boolean(useRuns(running).data?.items.length);
  const assigning = useOverlay('assign');
  const assignable = isReusable && !deletedAt;

  const actions = (
    <>
      <ButtonLink to="/submissions" icon={Inbox}>
        Submissions
      </ButtonLink>
      {!isReusable && !deletedAt && <KeepButton assignmentId={id} />}
      {assignable && (
        <>
          <ButtonLink to={`/homework/edit-assignment/${id}`} icon={Pencil}>
            Edit
          </ButtonLink>
          <Button variant="primary" icon={Send} onClick={() => assigning.open({ assign: id })}>
            Assign
          </Button>
        </>
      )}
    </>
  );

  return (
    <Page title={title} subtitle={description} back={backToHomework} actions={actions}>
      <div className={styles.columns}>
        <Stack gap={6}>
          {isRunning && (
            <Section title="Running Plans and Repeats" flush>
              <RunList filter={running} />
            </Section>
          )}
          {(!isRunning || instances.data?.items.length !== 0) && <InstanceCards instances={instances} />}
          {instances.data?.items.length === 0 && <Instructions assignment={assignment} />}
          <CommunicationLog assignmentId={id} />
        </Stack>
        {instances.data && (
          <Overview
            assignment={assignment}
            instances={instances.data.items}
            partial={instances.hasNextPage}
          />
        )}
      </div>
      {assignable && assigning.values.assign && (
        <AssignHomeworkDialog assignment={assignment} onClose={assigning.close} />
      )}
      <WorkDialogs />
    </Page>
  );
}
