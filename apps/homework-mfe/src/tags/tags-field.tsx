import { tagsFault } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { HomeworkDraft } from '../editor/use-homework-draft';
import { TagsInput } from './tags-input';
import { tagsIn } from './typed-tags';

export function TagsField({ draft }: { draft: HomeworkDraft }): ReactNode {
  const { field, fieldState } = useController({
    control: draft.form.control,
    name: 'tags',
    rules: { validate: (typed) => tagsFault(tagsIn(typed)) ?? true },
  });
  const { value, onChange, ref } = field;
  return <TagsInput label="Tags" value={value} onChange={onChange} ref={ref} error={fieldState.error} />;
}
