import { DraftNotice, TextArea, TextField } from '@chalkpost/ui';
import type { KeyboardEvent, ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { instructionsRule, titleRule } from '../../editor/text-rules';
import type { HomeworkDraft } from '../../editor/use-homework-draft';

/** The title and the instructions alone, as in a mail. A copy has its title already, so it starts at the end of its text. */
export function PlainFields({ draft, isCopy }: { draft: HomeworkDraft; isCopy: boolean }): ReactNode {
  const { register, control, setFocus } = draft.form;
  const { errors } = useFormState({ control });

  function leaveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setFocus('instructions');
  }

  return (
    <>
      <TextField
        label="Homework Title"
        unlabelled
        placeholder="Title"
        autoFocus={!isCopy}
        autoComplete="off"
        enterKeyHint="next"
        dir="auto"
        error={errors.title}
        onKeyDown={leaveOnEnter}
        {...register('title', titleRule)}
      />
      <TextArea
        label="Instructions"
        unlabelled
        placeholder="Instructions"
        autoFocus={isCopy}
        rows={6}
        error={errors.instructions}
        {...register('instructions', instructionsRule)}
      />
      <DraftNotice {...draft} />
    </>
  );
}
