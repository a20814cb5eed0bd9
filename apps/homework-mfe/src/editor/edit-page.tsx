import { api, versioned, type AssignmentDetails } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { onDemand, Page, useEdit } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { SavedEdit } from '../correcting/passed-on';
import { RoutedAssignment } from '../routed-assignment';
import { homeworkChanges, homeworkEditFields } from './homework-changes';
import { HomeworkForm, useReturnToOrigin, type FormOrigin } from './homework-form';
import { homeworkText } from './homework-text';
import { useHomeworkDraft } from './use-homework-draft';
import { WithOrigin } from './with-origin';

const CorrectionOffer = onDemand(() => import('../correcting/correction-offer'), 'CorrectionOffer');

export function EditPage(): ReactNode {
  return (
    <RoutedAssignment title="Edit Assignment" failure="Failed to fetch assignment details">
      {(assignment) => (
        <WithOrigin assignmentId={assignment.id}>
          {(origin) => <EditForm key={assignment.id} assignment={assignment} origin={origin} />}
        </WithOrigin>
      )}
    </RoutedAssignment>
  );
}

function EditForm({ assignment, origin }: { assignment: AssignmentDetails; origin: FormOrigin }) {
  const { id } = assignment;
  const params = { path: { id } };
  const { notify } = useShell();
  const draft = useHomeworkDraft(`edit:${id}`, homeworkText(assignment));
  const goBack = useReturnToOrigin(origin, 'Assignment updated successfully');
  const [edit, setEdit] = useState<SavedEdit>();
  const save = useEdit(draft, {
    fields: homeworkEditFields,
    read: () => versioned(api.GET('/assignments/{id}', { params }), homeworkText),
    write: ({ changes, values }, headers) =>
      api.PATCH('/assignments/{id}', { params, headers, body: homeworkChanges(changes, values.type) }),
    onSaved: ({ changes }) => {
      // Sendings have no tags, so those alone leave nothing to correct.
      if (Object.keys(changes).join() === 'tags')
        goBack({ assignmentId: id, title: draft.text.title.trim() });
      else setEdit({ assignmentId: id, before: draft.base, changes });
    },
    onError: () => notify({ tone: 'error', message: 'Failed to update assignment' }),
  });

  return (
    <Page
      title="Edit Assignment"
      subtitle="Scheduled work takes the new text. Saving asks whether to correct what has been sent"
      back={origin.back}
      narrow={draft.text.type !== 'worksheet' || undefined}
    >
      <HomeworkForm
        origin={origin}
        draft={draft}
        submitLabel="Save Changes"
        save={{ ...save, isPending: save.isPending || edit !== undefined }}
      />
      {edit && (
        <CorrectionOffer
          edit={edit}
          onDone={() => goBack({ assignmentId: id, title: draft.saved.title.trim() })}
        />
      )}
    </Page>
  );
}
