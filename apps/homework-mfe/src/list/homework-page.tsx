import { useAssignments } from '@chalkpost/api-client';
import { ButtonLink, Card, CardGrid, EmptyState, Page, Paged } from '@chalkpost/ui';
import { BookOpen, Palette, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignHomeworkDialog } from '../assign/assign-homework-dialog';
import { DeleteHomeworkDialog } from './delete-homework-dialog';
import { HomeworkCard } from './homework-card';
import { HomeworkOverlay } from './homework-overlay';

export function HomeworkPage(): ReactNode {
  const assignments = useAssignments({});
  const listed = assignments.data?.items;
  const createLink = (variant: 'primary' | 'secondary') => (
    <ButtonLink to="/homework/create-assignment" variant={variant} icon={Plus}>
      Create Homework
    </ButtonLink>
  );

  return (
    <Page
      title="Homework"
      subtitle="Create and manage reusable homework assignments"
      actions={
        <>
          <ButtonLink to="/homework/templates" icon={Palette}>
            Templates & Branding
          </ButtonLink>
          {createLink('primary')}
        </>
      }
    >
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
              {createLink('secondary')}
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
    </Page>
  );
}
