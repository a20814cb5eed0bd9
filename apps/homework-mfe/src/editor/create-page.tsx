import { answer, api, useCommand, type NewAssignment } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { HomeworkForm, useReturnToOrigin, type FormOrigin } from './homework-form';
import { homeworkRequest } from './homework-text';
import { useHomeworkDraft } from './use-homework-draft';
import { WithOrigin } from './with-origin';

export function CreatePage(): ReactNode {
  return <WithOrigin>{(origin) => <CreateForm origin={origin} />}</WithOrigin>;
}

function CreateForm({ origin }: { origin: FormOrigin }) {
  const { notify } = useShell();
  const draft = useHomeworkDraft('new');
  const goBack = useReturnToOrigin(origin, 'Homework created successfully!');
  const create = useCommand(
    (body: NewAssignment, headers) => answer(api.POST('/assignments', { body, headers })),
    {
      draftName: draft.storageName,
      onSuccess: ({ id }, { title }) => {
        draft.confirm();
        goBack({ assignmentId: id, title });
      },
      onError: () => notify({ tone: 'error', message: 'Failed to create assignment' }),
    },
  );

  return (
    <Page
      title="Create Homework"
      subtitle="Nothing is sent until you assign it"
      back={origin.back}
      narrow={draft.text.type !== 'worksheet' || undefined}
    >
      <HomeworkForm
        origin={origin}
        draft={draft}
        submitLabel="Create Homework"
        save={{ ...create, run: (text) => create.run(homeworkRequest(text)) }}
      />
    </Page>
  );
}
