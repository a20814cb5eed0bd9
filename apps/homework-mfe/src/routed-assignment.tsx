import type { AssignmentDetails } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { backToHomework } from './back-to-homework';
import { LoadedPage } from './loaded-page';
import { useAssignment } from './use-assignment';

interface RoutedAssignmentProps {
  title: string;
  failure: string;
  children: (assignment: AssignmentDetails) => ReactNode;
}

/** Loads the assignment that the URL names. */
export function RoutedAssignment({ title, failure, children }: RoutedAssignmentProps): ReactNode {
  const query = useAssignment(useParams().assignmentId);
  return (
    <LoadedPage
      query={query}
      title={title}
      loading="Loading assignment..."
      failure={failure}
      back={backToHomework}
    >
      {children}
    </LoadedPage>
  );
}
