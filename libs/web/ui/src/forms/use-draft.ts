import { useEffect, useState } from 'react';
import {
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { draftOf, isEqual, namesIn, restoredFrom, type Edit } from '../editing/edit';
import { KeptDraft } from './kept-draft';
import { useDraftName } from './use-draft-name';

export interface Draft<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  storageName: string;
  restored: boolean;
  /**
   * The values that the form was opened with. Its fields do not follow later changes, so nothing changes
   * while the teacher types.
   */
  base: Partial<Values>;
  /** The newest that is known to be saved. */
  saved: Values;
  learn: (saved: Values) => void;
  /** For a control that is not registered with the form. */
  change: (values: Partial<Values>) => void;
  replace: (edit: Edit<Values>) => void;
  /** Goes back to what is saved. */
  discard: () => void;
  /** To be called once the server has it, and no sooner. A form that stays open goes on with `next`. */
  confirm: (next?: Edit<Values>) => void;
}

/** A form that outlives a reload. `given` is what is saved, and may change while the form is open. */
export function useDraft<Values extends FieldValues>(subject: string, given: Values): Draft<Values> {
  const storageName = useDraftName(subject);
  const [kept] = useState(() => new KeptDraft(storageName));
  const [found, setFound] = useState(() => restoredFrom(kept.found, given));
  const [base, setBase] = useState<Partial<Values>>(found?.base ?? given);
  const form = useForm<Values>({ defaultValues: (found?.mine ?? given) as DefaultValues<Values> });
  const [{ saved, lastGiven }, setKnown] = useState({ saved: given, lastGiven: given });
  if (!isEqual(given, lastGiven)) setKnown({ saved: given, lastGiven: given });

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values, type }) => {
          if (type === 'change') kept.keep(draftOf({ base, mine: values }));
        },
      }),
    [form, kept, base],
  );

  useEffect(() => kept.guard(), [kept]);

  // A draft that equals the saved values is removed, or it would reappear as a change once something else is
  // saved.
  const [isSpent] = useState(!found);
  useEffect(() => {
    if (isSpent) kept.keep();
  }, [kept, isSpent]);

  function replace(edit: Edit<Values>) {
    const shown = form.getValues();
    for (const name of namesIn<Values>(edit.mine))
      if (!isEqual(shown[name], edit.mine[name])) form.setValue(name as Path<Values>, edit.mine[name]);
    setBase(edit.base);
    kept.keep(draftOf(edit));
  }

  function discard() {
    form.reset(saved);
    setBase(saved);
    kept.keep();
    setFound(undefined);
  }

  function confirm(next?: Edit<Values>) {
    if (next) replace(next);
    else kept.keep();
    setFound(undefined);
  }

  const change = (values: Partial<Values>) => replace({ base, mine: { ...form.getValues(), ...values } });
  const learn = (newer: Values) => setKnown((known) => ({ ...known, saved: newer }));
  return {
    form,
    storageName,
    restored: found !== undefined,
    base,
    saved,
    learn,
    change,
    replace,
    discard,
    confirm,
  };
}
