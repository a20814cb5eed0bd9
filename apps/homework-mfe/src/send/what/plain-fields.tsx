import { TextArea, TextField } from '@chalkpost/ui';
import { useEffect, useImperativeHandle, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { instructionsRule, titleRule } from '../../editor/text-rules';
import type { Content } from '../use-content';

/** The title and the instructions alone, as in a mail. A copy has its title already, so it starts at the end of its text. */
export function PlainFields({
  content: { draft, fields },
  isCopy,
}: {
  content: Content;
  isCopy: boolean;
}): ReactNode {
  const { values, change } = draft;
  const title = useRef<HTMLInputElement>(null);
  const instructions = useRef<HTMLTextAreaElement>(null);
  const [showsErrors, setShowsErrors] = useState(false);
  const errors = {
    title: errorOf(titleRule.validate(values.title)),
    instructions: errorOf(instructionsRule.validate(values.instructions)),
  };

  useImperativeHandle(fields, () => ({
    ifValid(send) {
      setShowsErrors(true);
      const faulty = errors.title ? title : errors.instructions && instructions;
      if (faulty) faulty.current?.focus();
      else send();
    },
  }));

  useEffect(() => {
    const field = (isCopy ? instructions : title).current;
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }, [isCopy]);

  function leaveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    instructions.current?.focus();
  }

  return (
    <>
      <TextField
        ref={title}
        name="title"
        label="Homework Title"
        unlabelled
        placeholder="Title"
        autoComplete="off"
        enterKeyHint="next"
        dir="auto"
        value={values.title}
        error={showsErrors ? errors.title : undefined}
        onChange={({ target }) => change({ ...values, title: target.value })}
        onKeyDown={leaveOnEnter}
      />
      <TextArea
        ref={instructions}
        label="Instructions"
        unlabelled
        placeholder="Instructions"
        rows={5}
        value={values.instructions}
        error={showsErrors ? errors.instructions : undefined}
        onChange={({ target }) => change({ ...values, instructions: target.value })}
      />
    </>
  );
}

function errorOf(verdict: true | string) {
  return verdict === true ? undefined : { message: verdict };
}
