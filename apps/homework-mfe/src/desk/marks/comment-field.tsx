import { formatCount, isLongerThan } from '@chalkpost/contract';
import { Alert, Prose, Stack, TextArea } from '@chalkpost/ui';
import { useEffect, useEffectEvent, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { SavedComments } from '../../review/saved-comments';
import { useFieldDraft } from './use-field-draft';

interface CommentFieldProps {
  label: string;
  value: string | null;
  placeholder?: string;
  limit: number;
  rows: number;
  ref: RefObject<HTMLTextAreaElement | null>;
  onSave: (comment: string | null) => void;
}

const PAUSE = 1_500;

/** It is saved when typing pauses, and on leaving it. */
export function CommentField({ value, limit, onSave, ref, ...field }: CommentFieldProps): ReactNode {
  const draft = useFieldDraft(value ?? '', (text) => {
    if (isLongerThan(text, limit)) return `Shorten this to ${formatCount(limit)} characters to save it`;
    onSave(text || null);
  });
  const { text, dirty, savedElsewhere } = draft;

  const commit = useEffectEvent(draft.commit);
  useEffect(() => {
    if (!dirty || savedElsewhere) return;
    const timer = setTimeout(() => commit(), PAUSE);
    return () => clearTimeout(timer);
  }, [text, dirty, savedElsewhere]);

  function leaveOnEscape(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) event.currentTarget.blur();
  }

  function insert(comment: string) {
    draft.type([text.trimEnd(), comment].filter(Boolean).join('\n'));
    ref.current?.focus();
  }

  return (
    <Stack gap={2}>
      <TextArea
        {...field}
        ref={ref}
        optional
        value={text}
        error={draft.error}
        onChange={({ target }) => draft.type(target.value)}
        onBlur={draft.finish}
        onKeyDown={leaveOnEscape}
      />
      {savedElsewhere && (
        <Alert tone="warning">
          This was saved elsewhere while you typed. Leaving the field replaces it:
          <Prose>{savedElsewhere}</Prose>
        </Alert>
      )}
      <SavedComments feedback={text} onInsert={insert} />
    </Stack>
  );
}

/** For a shortcut. What is typed next goes after what is there. */
export function startWriting(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}
