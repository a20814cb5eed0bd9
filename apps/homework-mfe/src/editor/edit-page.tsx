import { api } from '@chalkpost/api-client';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { RoutedAssignment } from '../routed-assignment';
import { HomeworkForm } from './homework-form';
import { homeworkText } from './homework-text';
import { WithOrigin } from './with-origin';

export function EditPage(): ReactNode {
  return (
    <RoutedAssignment title="Edit Assignment" failure="Failed to fetch assignment details">
      {(assignment) => (
        <WithOrigin assignmentId={assignment.id}>
          {(origin) => (
            <Page
              title="Edit Assignment"
              subtitle="Sent work keeps the text it was sent with; scheduled work takes the new one"
              back={origin.back}
              narrow
            >
              <HomeworkForm
                key={assignment.id}
                origin={origin}
                subject={`edit:${assignment.id}`}
                saved={homeworkText(assignment)}
                submitLabel="Save Changes"
                done="Assignment updated successfully"
                failure="Failed to update assignment"
                send={async (body) => {
                  await api.PATCH('/assignments/{id}', { params: { path: { id: assignment.id } }, body });
                  return assignment.id;
                }}
              />
            </Page>
          )}
        </WithOrigin>
      )}
    </RoutedAssignment>
  );
}
