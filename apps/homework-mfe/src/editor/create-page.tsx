import { api } from '@chalkpost/api-client';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { backToHomework } from '../routed-assignment';
import { HomeworkForm } from './homework-form';

export function CreatePage(): ReactNode {
  return (
    <Page title="Create Homework" subtitle="Nothing is sent until you assign it" back={backToHomework} narrow>
      <HomeworkForm
        subject="new"
        submitLabel="Create Homework"
        done="Homework created successfully!"
        failure="Failed to create assignment"
        send={(body, headers) => api.POST('/assignments', { body, headers })}
      />
    </Page>
  );
}
