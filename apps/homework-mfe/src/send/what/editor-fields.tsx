import { useEffect, useEffectEvent, useImperativeHandle, type ReactNode } from 'react';
import { HomeworkFields } from '../../editor/homework-fields';
import { useHomeworkDraft } from '../../editor/use-homework-draft';
import { unsettledUploads } from '../../editor/use-uploads';
import type { Content } from '../use-content';

/** The whole editor. Its form takes over the page's text, and passes each change back. */
export function EditorFields({
  content: { draft: page, fields, onUploads },
  isCopy,
}: {
  content: Content;
  isCopy: boolean;
}): ReactNode {
  const draft = useHomeworkDraft(page.subject, page.base);
  const { form } = draft;
  const unsettled = unsettledUploads(draft.uploads);

  const takeOver = useEffectEvent(() => {
    draft.replace({ base: page.base, mine: page.values });
    return form.subscribe({
      formState: { values: true },
      callback: ({ values }) => page.change({ ...values }),
    });
  });
  useEffect(() => takeOver(), []);

  // As in the plain fields, a copy starts at the end of its text.
  useEffect(() => {
    const field = isCopy && document.querySelector<HTMLTextAreaElement>('main textarea[name="instructions"]');
    if (!field) return;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }, [isCopy]);

  useEffect(() => {
    onUploads(unsettled);
    return () => onUploads(undefined);
  }, [onUploads, unsettled]);

  useImperativeHandle(fields, () => ({ ifValid: (send) => void form.handleSubmit(send)() }));

  // The page itself says when a draft has been restored.
  return <HomeworkFields draft={{ ...draft, restored: false }} rows={8} />;
}
