import { useShell } from '@chalkpost/shell-contract';
import {
  Button,
  ButtonLink,
  Card,
  ConflictChoices,
  FailureAlert,
  Row,
  Stack,
  type Conflicts,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PreviewButton } from '../preview/mail-preview';
import { TagsField } from '../tags/tags-field';
import { HomeworkFields } from './homework-fields';
import { homeworkRequest, isWritten, type HomeworkText } from './homework-text';
import type { HomeworkDraft } from './use-homework-draft';

interface SavedHomework {
  assignmentId: string;
  title: string;
}

/** Where the form was reached from, and what that place adds to it. */
export interface FormOrigin {
  back: { to: string; label: string };
  /** Stands under the homework's own fields. */
  fields?: ReactNode;
  incomplete?: boolean;
  onSaved?: (homework: SavedHomework) => void;
}

interface HomeworkFormProps {
  origin: FormOrigin;
  draft: HomeworkDraft;
  submitLabel: string;
  save: { run: (text: HomeworkText) => void; isPending: boolean; error: Error | null; conflicts?: Conflicts };
}

export function HomeworkForm({ origin, draft, submitLabel, save }: HomeworkFormProps): ReactNode {
  const submit = draft.form.handleSubmit((text) => save.run(text));

  return (
    <Card>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Stack>
          <HomeworkFields draft={draft} rows={14} />
          <TagsField draft={draft} />
          {origin.fields}
          {save.conflicts && <ConflictChoices conflicts={save.conflicts} />}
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
              <ButtonLink to={origin.back.to} onClick={draft.discard}>
                Cancel
              </ButtonLink>
            </Row>
            <PreviewButton
              body={isWritten(draft.text) ? { quick: homeworkRequest(draft.text) } : undefined}
            />
          </Row>
        </Stack>
      </form>
    </Card>
  );
}

/** Says that the homework is saved, and goes back to where the form was reached from. */
export function useReturnToOrigin(origin: FormOrigin, message: string): (homework: SavedHomework) => void {
  const { notify } = useShell();
  const navigate = useNavigate();
  return (homework) => {
    origin.onSaved?.(homework);
    notify({ tone: 'success', message });
    void navigate(origin.back.to);
  };
}
