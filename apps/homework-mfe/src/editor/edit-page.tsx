import { api } from '@chalkpost/api-client';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { backToHomework, RoutedAssignment } from '../routed-assignment';
import { HomeworkForm } from './homework-form';

export function EditPage(): ReactNode {
  return (
    <RoutedAssignment title="Edit Assignment" failure="Failed to fetch assignment details">
      {({ id, title, instructions }) => (
        <Page
          title="Edit Assignment"
          subtitle="Sent work keeps the text it was sent with; scheduled work takes the new one"
          back={backToHomework}
          narrow
        >
          <HomeworkForm
            key={id}
            subject={`edit:${id}`}
            saved={{ title, instructions }}
            submitLabel="Save Changes"
            done="Assignment updated successfully"
            send={(body) => api.PATCH('/assignments/{id}', { params: { path: { id } }, body })}
          />
        </Page>
      )}
    </RoutedAssignment>
  );
}
