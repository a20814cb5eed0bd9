import { answer, api, type AssignmentDetails } from '@chalkpost/api-client';
import { ButtonLink, Card, Loaded, Page } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';

export const backToHomework = { to: '/homework', label: 'Back to Homework' };

interface RoutedAssignmentProps {
  title: string;
  failure: string;
  children: (assignment: AssignmentDetails) => ReactNode;
}

/** Loads the assignment that the address names. */
export function RoutedAssignment({ title, failure, children }: RoutedAssignmentProps): ReactNode {
  const { assignmentId: id = '' } = useParams();
  const query = useQuery({
    queryKey: ['/assignments', id],
    queryFn: () => answer(api.GET('/assignments/{id}', { params: { path: { id } } })),
    // A form that started from remembered text would save it over a newer one.
    gcTime: 0,
  });

  if (query.data) return children(query.data);
  return (
    <Page title={title}>
      <Card>
        <Loaded
          query={query}
          loading="Loading assignment..."
          failure={failure}
          wayOut={<ButtonLink to={backToHomework.to}>{backToHomework.label}</ButtonLink>}
        >
          {children}
        </Loaded>
      </Card>
    </Page>
  );
}
