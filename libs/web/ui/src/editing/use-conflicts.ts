import { useState, type ReactElement } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import type { Draft } from '../forms/use-draft';
import { afterChoosing, changesIn, conflictsIn, type EditField, type EditFields } from './edit';

export interface Conflict {
  label: string;
  saved: string | ReactElement;
  mine: string | ReactElement;
  takeSaved: () => void;
  keepMine: () => void;
  keepBoth?: () => void;
}

export interface Conflicts {
  list: Conflict[];
  unsaved: boolean;
  /** How often saving has been held back by a conflict since it last went through. */
  heldBack: number;
  /** To be called at each try to save, with whether a conflict held it back. */
  noteTry: (held: boolean) => void;
}

/** Where a form and what is saved have both changed. `useEdit` also does the saving. */
export function useConflicts<Values extends FieldValues>(
  draft: Draft<Values>,
  fields: EditFields<Values>,
): Conflicts {
  const { form, base, saved } = draft;
  useWatch({ control: form.control });
  const edit = { base, mine: form.getValues() };
  const [heldBack, setHeldBack] = useState(0);

  function describe<Name extends keyof Values>(name: Name): Conflict {
    const { label, show = String, join } = fields[name] as EditField<Values[Name]>;
    const choose = (value: Values[Name]) => draft.replace(afterChoosing(edit, saved, name, value));
    return {
      label,
      saved: show(saved[name]),
      mine: show(edit.mine[name]),
      takeSaved: () => choose(saved[name]),
      keepMine: () => choose(edit.mine[name]),
      keepBoth: join && (() => choose(join(saved[name], edit.mine[name], base[name]))),
    };
  }

  return {
    list: conflictsIn(edit, saved, fields).map(describe),
    unsaved: Object.keys(changesIn(edit, fields)).length > 0,
    heldBack,
    noteTry: (held) => setHeldBack((times) => (held ? times + 1 : 0)),
  };
}
