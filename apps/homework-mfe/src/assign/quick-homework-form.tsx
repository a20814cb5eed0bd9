import type { ReactNode } from 'react';
import { HomeworkFields } from '../editor/homework-fields';
import { homeworkRequest, isWritten } from '../editor/homework-text';
import { useHomeworkDraft } from '../editor/use-homework-draft';
import { SendForm, type SendStepProps } from './send-form';

export function QuickHomeworkForm(step: SendStepProps): ReactNode {
  const draft = useHomeworkDraft(`quick:${step.target.id}`);
  const ready = isWritten(draft.text) && draft.uploads.list.length === 0;

  return (
    <SendForm
      {...step}
      draft={draft}
      type={draft.text.type}
      homework={ready ? { quick: homeworkRequest(draft.text) } : undefined}
    >
      <HomeworkFields draft={draft} rows={5} />
    </SendForm>
  );
}
