import { api } from '@chalkpost/api-client';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { backToHomework, RoutedAssignment } from '../routed-assignment';
import { HomeworkForm } from './homework-form';
import { homeworkText } from './homework-text';

export function EditPage(): ReactNode {
  return (
    <RoutedAssignment title="Edit Assignment" failure="Failed to fetch assignment details">
      {(assignment) => (
        <Page
          title="Edit Assignment"
          subtitle="Sent work keeps the text it was sent with; scheduled work takes the new one"
          back={backToHomework}
          narrow
        >
          <HomeworkForm
            key={assignment.id}
            subject={`edit:${assignment.id}`}
            saved={homeworkText(assignment)}
            submitLabel="Save Changes"
            done="Assignment updated successfully"
            failure="Failed to update assignment"
            send={(body) => api.PATCH('/assignments/{id}', { params: { path: { id: assignment.id } }, body })}
          />
        </Page>
      )}
    </RoutedAssignment>
  );
}
