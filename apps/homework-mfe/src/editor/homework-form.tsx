import { useCommand, type CommandHeaders, type NewAssignment } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Card, FailureAlert, Row, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PreviewButton } from '../preview/mail-preview';
import { HomeworkFields } from './homework-fields';
import { homeworkRequest, isWritten, type HomeworkText } from './homework-text';
import { useHomeworkDraft } from './use-homework-draft';

interface HomeworkFormProps {
  subject: string;
  saved?: HomeworkText;
  submitLabel: string;
  done: string;
  failure: string;
  send: (body: NewAssignment, headers: CommandHeaders) => Promise<unknown>;
}

export function HomeworkForm(props: HomeworkFormProps): ReactNode {
  const { subject, saved, submitLabel, done, failure, send } = props;
  const { notify } = useShell();
  const navigate = useNavigate();
  const draft = useHomeworkDraft(subject, saved);
  const save = useCommand(send, {
    draftName: draft.storageName,
    onSuccess: () => {
      draft.confirm();
      notify({ tone: 'success', message: done });
      void navigate('/homework');
    },
    onError: () => notify({ tone: 'error', message: failure }),
  });
  const submit = draft.form.handleSubmit((text) => save.run(homeworkRequest(text)));

  return (
    <Card>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          <HomeworkFields draft={draft} rows={14} />
          <FailureAlert error={save.error} />
          <Row spread>
            <Row>
              <Button
                type="submit"
                variant="primary"
                busy={save.isPending}
                disabled={draft.uploads.list.length > 0}
              >
                {submitLabel}
              </Button>
              <ButtonLink to="/homework">Cancel</ButtonLink>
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
