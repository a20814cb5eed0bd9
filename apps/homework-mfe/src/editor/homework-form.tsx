import { useCommand, type CommandHeaders, type NewAssignment } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Card, FailureAlert, Row, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PreviewButton } from '../preview/mail-preview';
import { HomeworkFields } from './homework-fields';
import { homeworkRequest, isWritten, type HomeworkText } from './homework-text';
import { useHomeworkDraft } from './use-homework-draft';

/** Where the form was reached from, and what that place adds to it. */
export interface FormOrigin {
  back: { to: string; label: string };
  /** Stands under the homework's own fields. */
  fields?: ReactNode;
  incomplete?: boolean;
  onSaved?: (homework: { assignmentId: string; title: string }) => void;
}

interface HomeworkFormProps {
  origin: FormOrigin;
  subject: string;
  saved?: HomeworkText;
  submitLabel: string;
  done: string;
  failure: string;
  /** Gives the homework's id. */
  send: (body: NewAssignment, headers: CommandHeaders) => Promise<string>;
}

export function HomeworkForm(props: HomeworkFormProps): ReactNode {
  const { origin, subject, saved, submitLabel, done, failure, send } = props;
  const { notify } = useShell();
  const navigate = useNavigate();
  const draft = useHomeworkDraft(subject, saved);
  const save = useCommand(send, {
    draftName: draft.storageName,
    onSuccess: (assignmentId, { title }) => {
      draft.confirm();
      origin.onSaved?.({ assignmentId, title });
      notify({ tone: 'success', message: done });
      void navigate(origin.back.to);
    },
    onError: () => notify({ tone: 'error', message: failure }),
  });
  const submit = draft.form.handleSubmit((text) => save.run(homeworkRequest(text)));

  return (
    <Card>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          <HomeworkFields draft={draft} rows={14} />
          {origin.fields}
          <FailureAlert error={save.error} />
          <Row spread>
            <Row>
              <Button
                type="submit"
                variant="primary"
                busy={save.isPending}
                disabled={draft.uploads.list.length > 0 || origin.incomplete}
              >
                {submitLabel}
              </Button>
              <ButtonLink to={origin.back.to}>Cancel</ButtonLink>
            </Row>
            <PreviewButton
              sending={isWritten(draft.text) ? { quick: homeworkRequest(draft.text) } : undefined}
            />
          </Row>
        </Stack>
      </form>
    </Card>
  );
}
