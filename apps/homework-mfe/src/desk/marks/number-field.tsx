import { TextField } from '@chalkpost/ui';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { useFieldDraft } from './use-field-draft';

interface NumberFieldProps {
  label: string;
  value: number | null | undefined;
  placeholder?: string;
  ref?: Ref<HTMLInputElement>;
  /** Returns why the text cannot be taken, if so. */
  onSave: (text: string) => string | undefined;
  onEnter?: () => void;
}

/** It is saved on Enter and on leaving it, since half a number is another number. */
export function NumberField({ value, onSave, onEnter, ...field }: NumberFieldProps): ReactNode {
  const draft = useFieldDraft(String(value ?? ''), onSave);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, ctrlKey, metaKey, currentTarget } = event;
    if ((key !== 'Enter' && key !== 'Escape') || ctrlKey || metaKey) return;
    event.preventDefault();
    if (!draft.finish() && key === 'Enter') return;
    currentTarget.blur();
    if (key === 'Enter' && draft.text.trim()) onEnter?.();
  }

  return (
    <TextField
      {...field}
      autoComplete="off"
      enterKeyHint="done"
      value={draft.text}
      error={draft.error}
      onChange={({ target }) => draft.type(target.value)}
      onBlur={draft.finish}
      onKeyDown={onKeyDown}
    />
  );
}

/** For a shortcut. What is typed next replaces the number. */
export function startTyping(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
