import { readStored, removeStored, store } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { useEffect, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';

export type HomeworkText = Record<'title' | 'instructions', string>;

export interface HomeworkDraft {
  form: UseFormReturn<HomeworkText>;
  storageName: string;
  restored: boolean;
  /** Goes back to the saved text. */
  discard: () => void;
  /** To be called once the server has the text, and no sooner. */
  confirm: () => void;
}

/** A form whose text outlives a reload. Each teacher has their own draft of each `subject`. */
export function useHomeworkDraft(subject: string, saved = { title: '', instructions: '' }): HomeworkDraft {
  const storageName = `chalkpost:draft:${useShell().session.teacherId}:${subject}`;
  const [found, setFound] = useState(() => readDraft(storageName));
  const form = useForm<HomeworkText>({ defaultValues: found ?? saved });
  const { title, instructions } = saved;

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values, type }) => {
          if (type !== 'change') return;
          if (values.title === title && values.instructions === instructions) removeStored(storageName);
          else store(storageName, values);
        },
      }),
    [form, storageName, title, instructions],
  );

  function discard() {
    form.reset({ title, instructions });
    removeStored(storageName);
    setFound(undefined);
  }

  return {
    form,
    storageName,
    restored: found !== undefined,
    discard,
    confirm: () => removeStored(storageName),
  };
}

function readDraft(storageName: string): HomeworkText | undefined {
  const { title, instructions } = readStored(storageName) ?? {};
  return typeof title === 'string' && typeof instructions === 'string' ? { title, instructions } : undefined;
}
