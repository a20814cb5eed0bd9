import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { HomeworkFields } from '../editor/homework-fields';
import { useHomeworkDraft } from '../editor/use-homework-draft';
import { SendForm, type SendStepProps } from './send-form';

export function QuickHomeworkForm(step: SendStepProps): ReactNode {
  const draft = useHomeworkDraft(`quick:${step.target.id}`);
  const [title, instructions] = useWatch({ control: draft.form.control, name: ['title', 'instructions'] });
  const written = title.trim() !== '' && instructions.trim() !== '';

  return (
    <SendForm
      {...step}
      draft={draft}
      homework={written ? { quick: { title: title.trim(), instructions } } : undefined}
    >
      <HomeworkFields draft={draft} rows={5} />
    </SendForm>
  );
}
