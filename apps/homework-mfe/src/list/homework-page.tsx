import { useAssignments } from '@chalkpost/api-client';
import { ButtonLink, Card, CardGrid, EmptyState, Page, Paged } from '@chalkpost/ui';
import { BookOpen, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignOverlay } from './assign-overlay';
import { HomeworkCard } from './homework-card';

export function HomeworkPage(): ReactNode {
  const assignments = useAssignments({});
  const createLink = (variant: 'primary' | 'secondary') => (
    <ButtonLink to="/homework/create-assignment" variant={variant} icon={Plus}>
      Create Homework
    </ButtonLink>
  );

  return (
    <Page
      title="Homework"
      subtitle="Create and manage reusable homework assignments"
      actions={createLink('primary')}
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
      <AssignOverlay listed={assignments.data?.items} />
    </Page>
  );
}
