import { useDraft, type Draft } from '@chalkpost/ui';
import { useController, useWatch } from 'react-hook-form';
import { blankHomework, type HomeworkText } from './homework-text';
import { useUploads, type Uploads } from './use-uploads';

export interface HomeworkDraft extends Draft<HomeworkText> {
  text: HomeworkText;
  uploads: Uploads;
  detach: (fileId: string) => void;
}

export function useHomeworkDraft(subject: string, saved = blankHomework): HomeworkDraft {
  const draft = useDraft(subject, saved);
  const { control, getValues } = draft.form;
  const { field } = useController({ control, name: 'attachments' });
  const uploads = useUploads(field.value.length, (file) =>
    field.onChange([...getValues('attachments'), file]),
  );
  return {
    ...draft,
    text: useWatch({ control }) as HomeworkText,
    uploads,
    detach: (fileId) => field.onChange(field.value.filter(({ id }) => id !== fileId)),
  };
}
