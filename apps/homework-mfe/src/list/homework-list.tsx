import { useAssignments } from '@chalkpost/api-client';
import { ButtonLink, Card, CardGrid, EmptyState, Paged } from '@chalkpost/ui';
import { BookOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignHomeworkDialog } from '../assign/assign-homework-dialog';
import { DeleteHomeworkDialog } from './delete-homework-dialog';
import { HomeworkCard } from './homework-card';
import { HomeworkOverlay } from './homework-overlay';

export function HomeworkList(): ReactNode {
  const assignments = useAssignments({});
  const listed = assignments.data?.items;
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
      <HomeworkOverlay name="assign" title="Assign Homework" listed={listed} dialog={AssignHomeworkDialog} />
      <HomeworkOverlay name="delete" title="Delete Homework" listed={listed} dialog={DeleteHomeworkDialog} />
    </>
  );
}
