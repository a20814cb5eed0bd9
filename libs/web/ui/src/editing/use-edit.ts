import { useCommand, type CommandHeaders, type Versioned } from '@chalkpost/api-client';
import type { FieldValues } from 'react-hook-form';
import type { Draft } from '../forms/use-draft';
import { afterSaving, type Edit, type EditFields } from './edit';
import { saveEdit, type Writing } from './save-edit';
import { useConflicts, type Conflicts } from './use-conflicts';

interface EditOptions<Values, Output> {
  fields: EditFields<Values>;
  /** Fetches the latest values, bypassing any cache. */
  read: () => Promise<Versioned<Values>>;
  /** The headers hold `If-Match` if `read` gave a version. */
  write: (writing: Writing<Values>, headers: CommandHeaders) => Promise<Output>;
  onSaved: (saving: { changes: Partial<Values>; values: Values; output: Output }) => void;
  onError?: (error: Error) => void;
}

export interface EditCommand<Values> {
  run: (values: Values) => void;
  isPending: boolean;
  error: Error | null;
  /** For `ConflictChoices`. */
  conflicts: Conflicts;
}

/** Saves what has changed in a form, unless that would replace something that the teacher has not seen. */
export function useEdit<Values extends FieldValues, Output>(
  draft: Draft<Values>,
  { fields, read, write, onSaved, onError }: EditOptions<Values, Output>,
): EditCommand<Values> {
  const conflicts = useConflicts(draft, fields);
  const { run, isPending, error } = useCommand(
    (edit: Edit<Values>, headers) =>
      saveEdit(edit, fields, {
        read,
        write: (writing) =>
          write(writing, { ...headers, ...(writing.version && { 'If-Match': writing.version }) }),
      }),
    {
      draftName: draft.storageName,
      repeatable: true,
      onSuccess: ({ saved, written }, sent) => {
        conflicts.noteTry(!written);
        draft.learn(saved);
        if (!written) return;
        draft.confirm(afterSaving({ base: sent.base, mine: draft.form.getValues() }, sent, saved));
        onSaved({ ...written, values: saved });
      },
      onError,
    },
  );
  return { run: (mine) => run({ base: draft.base, mine }), isPending, error, conflicts };
}
