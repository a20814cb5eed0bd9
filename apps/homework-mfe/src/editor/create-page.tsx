import { answer, api } from '@chalkpost/api-client';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { HomeworkForm } from './homework-form';
import { WithOrigin } from './with-origin';

export function CreatePage(): ReactNode {
  return (
    <WithOrigin>
      {(origin) => (
        <Page
          title="Create Homework"
          subtitle="Nothing is sent until you assign it"
          back={origin.back}
          narrow
        >
          <HomeworkForm
            origin={origin}
            subject="new"
            submitLabel="Create Homework"
            done="Homework created successfully!"
            failure="Failed to create assignment"
            send={async (body, headers) => (await answer(api.POST('/assignments', { body, headers }))).id}
          />
        </Page>
      )}
    </WithOrigin>
  );
}
