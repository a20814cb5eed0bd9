import { readStored, removeStored, store } from '@chalkpost/api-client';
import { useEffect, useState } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { useDraftName } from './use-draft-name';

export interface Draft<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  storageName: string;
  restored: boolean;
  /** Goes back to what is saved. */
  discard: () => void;
  /** To be called once the server has it, and no sooner. */
  confirm: () => void;
}

/** A form that outlives a reload. */
export function useDraft<Values extends FieldValues>(subject: string, saved: Values): Draft<Values> {
  const storageName = useDraftName(subject);
  const [found, setFound] = useState(() => readDraft(storageName, saved));
  const form = useForm<Values>({ defaultValues: (found ?? saved) as DefaultValues<Values> });
  const unchanged = JSON.stringify(saved);

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values, type }) => {
          if (type !== 'change') return;
          if (JSON.stringify(values) === unchanged) removeStored(storageName);
          else store(storageName, values);
        },
      }),
    [form, storageName, unchanged],
  );

  function discard() {
    form.reset(saved);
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

/** An older release may have stored other fields, so each is taken only if it is of the right kind. */
function readDraft<Values extends FieldValues>(storageName: string, saved: Values): Values | undefined {
  const kind = (value: unknown) => Object.prototype.toString.call(value);
  const fitting = Object.entries(readStored(storageName) ?? {}).filter(
    ([name, value]) => name in saved && kind(value) === kind(saved[name]),
  );
  return fitting.length > 0 ? { ...saved, ...Object.fromEntries(fitting) } : undefined;
}
