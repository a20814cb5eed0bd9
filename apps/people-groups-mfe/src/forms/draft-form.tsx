import { ConflictChoices, DialogForm, DraftNotice, type Conflicts, type Draft } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FormProvider, type FieldValues } from 'react-hook-form';

interface DraftFormProps<Values extends FieldValues> {
  draft: Draft<Values>;
  submitLabel: string;
  incomplete?: boolean;
  command: { isPending: boolean; error: Error | null; conflicts?: Conflicts };
  onSubmit: (values: Values) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Cancel throws the draft away. Escape, Back and a reload keep it, since any of them can be a slip. */
export function DraftForm<Values extends FieldValues>(props: DraftFormProps<Values>): ReactNode {
  const { draft, onSubmit, onClose, children, ...rest } = props;

  function cancel() {
    draft.discard();
    onClose();
  }

  return (
    <FormProvider {...draft.form}>
      <DialogForm
        {...rest}
        onSubmit={draft.form.handleSubmit((values) => onSubmit(values))}
        onCancel={cancel}
      >
        {children}
        <DraftNotice restored={draft.restored} discard={draft.discard} />
        {rest.command.conflicts && <ConflictChoices conflicts={rest.command.conflicts} />}
      </DialogForm>
    </FormProvider>
  );
}
