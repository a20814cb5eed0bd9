import type { ReactElement } from 'react';

/** An open form. */
export interface Edit<Values> {
  /** For each field, the saved value that the teacher last saw. It is missing where that is not known. */
  base: Partial<Values>;
  mine: Values;
}

export interface EditField<Value> {
  label: string;
  /** For a value that is not a text already. */
  show?: (value: Value) => string | ReactElement;
  /** The part of the value that is saved, where that is not all of it. */
  compareBy?: (value: Value) => unknown;
  /** Lets the teacher keep both sides of a conflict. `base` is what both began as, if that is known. */
  join?: (saved: Value, mine: Value, base?: Value) => Value;
}

/** The fields that are saved. One that is left out is never sent as a change, and never in conflict. */
export type EditFields<Values> = { [Name in keyof Values]?: EditField<Values[Name]> };

export function joinTexts(saved: string, mine: string): string {
  return `${saved}\n\n${mine}`.trim();
}

export function changesIn<Values>({ base, mine }: Edit<Values>, fields: EditFields<Values>): Partial<Values> {
  const changed = namesIn<Values>(fields).filter(
    (name) => !isEqual(compared(base, name, fields), compared(mine, name, fields)),
  );
  return pick(mine, changed);
}

/** The fields in which saving would replace something that the teacher has not seen. */
export function conflictsIn<Values>(
  edit: Edit<Values>,
  saved: Values,
  fields: EditFields<Values>,
): (keyof Values)[] {
  return namesIn<Values>(changesIn(edit, fields)).filter((name) =>
    [edit.base, edit.mine].every(
      (known) => !isAlike(compared(known, name, fields), compared(saved, name, fields)),
    ),
  );
}

/** The teacher has seen what is saved in this field, and wants `value` in it. */
export function afterChoosing<Values, Name extends keyof Values>(
  { base, mine }: Edit<Values>,
  saved: Values,
  name: Name,
  value: Values[Name],
): Edit<Values> {
  return { base: { ...base, [name]: saved[name] }, mine: { ...mine, [name]: value } };
}

/** The form takes the saved values, except in the fields that were edited while `sent` was in flight. */
export function afterSaving<Values>(now: Edit<Values>, sent: Edit<Values>, saved: Values): Edit<Values> {
  const typed = namesIn<Values>(now.mine).filter((name) => !isEqual(now.mine[name], sent.mine[name]));
  const unseen = typed.filter((name) => !isEqual(saved[name], sent.mine[name]));
  return { base: { ...saved, ...pick(now.base, unseen) }, mine: { ...saved, ...pick(now.mine, typed) } };
}

/**
 * What the browser stores of a form: only the changed fields, so that the others are restored with their
 * latest saved values.
 */
export function draftOf<Values>({ base, mine }: Edit<Values>): object | undefined {
  const changed = namesIn<Values>(mine).filter((name) => !isEqual(base[name], mine[name]));
  return changed.length > 0 ? { ...pick(mine, changed), openedOn: pick(base, changed) } : undefined;
}

/** The storage may hold anything, so each field is taken only if it is of the right kind. */
export function restoredFrom<Values>(draft: object | undefined, saved: Values): Edit<Values> | undefined {
  const { openedOn, ...typed } = (draft ?? {}) as { openedOn?: Partial<Values> };
  const mine = typed as Partial<Values>;
  const fits = (from: Partial<Values> | undefined, name: keyof Values) =>
    kindOf(from?.[name]) === kindOf(saved[name]);
  const names = namesIn<Values>(saved).filter(
    (name) => fits(mine, name) && !isEqual(mine[name], saved[name]),
  );
  if (names.length === 0) return undefined;
  const base = names.map((name) => [name, fits(openedOn, name) ? openedOn?.[name] : undefined]);
  return {
    base: { ...saved, ...(Object.fromEntries(base) as Partial<Values>) },
    mine: { ...saved, ...pick(mine, names) },
  };
}

export function namesIn<Values>(values: Values | Partial<Values> | EditFields<Values>): (keyof Values)[] {
  return Object.keys(values as object) as (keyof Values)[];
}

export function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The server trims what it is sent, which must not pass for somebody else's change. */
function isAlike(one: unknown, other: unknown) {
  const trimmed = (value: unknown) => (typeof value === 'string' ? value.trim() : value);
  return isEqual(trimmed(one), trimmed(other));
}

function compared<Values>(values: Values | Partial<Values>, name: keyof Values, fields: EditFields<Values>) {
  const value = (values as Values)[name];
  const compareBy = fields[name]?.compareBy;
  return value !== undefined && compareBy ? compareBy(value) : value;
}

function pick<Values>(values: Values | Partial<Values>, names: (keyof Values)[]) {
  return Object.fromEntries(names.map((name) => [name, (values as Values)[name]])) as Partial<Values>;
}

function kindOf(value: unknown) {
  return Object.prototype.toString.call(value);
}
