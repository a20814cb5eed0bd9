import { useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Card, FailureAlert, Row, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { HomeworkFields } from './homework-fields';
import { useHomeworkDraft, type HomeworkText } from './use-homework-draft';

interface HomeworkFormProps {
  subject: string;
  saved?: HomeworkText;
  submitLabel: string;
  done: string;
  send: (text: HomeworkText, headers: CommandHeaders) => Promise<unknown>;
}

export function HomeworkForm({ subject, saved, submitLabel, done, send }: HomeworkFormProps): ReactNode {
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
  });
  const submit = draft.form.handleSubmit((text) => save.run({ ...text, title: text.title.trim() }));

  return (
    <Card>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          <HomeworkFields draft={draft} rows={14} />
          <FailureAlert error={save.error} />
          <Row>
            <Button type="submit" variant="primary" busy={save.isPending}>
              {submitLabel}
            </Button>
            <ButtonLink to="/homework">Cancel</ButtonLink>
          </Row>
        </Stack>
      </form>
    </Card>
  );
}
