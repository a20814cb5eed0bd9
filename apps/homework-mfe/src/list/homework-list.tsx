import { ButtonLink, Card, CardGrid, EmptyState, lazyDialog, Paged } from '@chalkpost/ui';
import { BookOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ItemOverlay } from '../item-overlay';
import { useAssignment } from '../use-assignment';
import { DeleteHomeworkDialog } from './delete-homework-dialog';
import { HomeworkCard } from './homework-card';
import { useAssignments } from './requests';

const AssignHomeworkDialog = lazyDialog(
  () => import('../assign/assign-homework-dialog'),
  'AssignHomeworkDialog',
);

export function HomeworkList(): ReactNode {
  const assignments = useAssignments({});
  const lookup = {
    listed: assignments.data?.items,
    useItem: useAssignment,
    failure: 'Failed to fetch homework',
  };
  return (
    <>
      <Paged
        query={assignments}
        loading="Loading assignments..."
        failure="Failed to fetch assignments"
        empty={
          <Card>
            <EmptyState
              icon={BookOpen}
              title="No homework yet"
              description="Create your first homework to get started."
            >
              <ButtonLink to="/homework/create-assignment" icon={Plus}>
                Create Homework
              </ButtonLink>
            </EmptyState>
          </Card>
        }
      >
        {(items) => (
          <CardGrid>
            {items.map((assignment) => (
              <HomeworkCard key={assignment.id} assignment={assignment} />
            ))}
          </CardGrid>
        )}
      </Paged>
      <ItemOverlay name="assign" title="Assign Homework" {...lookup}>
        {(assignment, close) => <AssignHomeworkDialog assignment={assignment} onClose={close} />}
      </ItemOverlay>
      <ItemOverlay name="delete" title="Delete Homework" {...lookup}>
        {(assignment, close) => <DeleteHomeworkDialog assignment={assignment} onClose={close} />}
      </ItemOverlay>
    </>
  );
}
