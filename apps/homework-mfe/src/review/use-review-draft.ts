import type { Recipient, Submission } from '@chalkpost/api-client';
import { joinTexts, useConflicts, useDraft, type EditFields } from '@chalkpost/ui';
import { useEffect, useEffectEvent } from 'react';
import { workKey } from '../actions/work';
import { useAttempts } from './use-attempts';
import { scoreIn, type ReviewValues } from './review-values';

const fields: EditFields<ReviewValues> = {
  feedback: { label: 'Feedback', join: joinTexts },
  score: { label: 'Score', compareBy: scoreIn },
};

interface ReviewDraft {
  draft: ReturnType<typeof useDraft<ReviewValues>>;
  conflicts: ReturnType<typeof useConflicts>;
}

/** The form starts from the review that closed the work, also once that has been reopened. */
export function useReviewDraft(work: Submission | Recipient, standing: Submission['status']): ReviewDraft {
  const last = useAttempts(work).data?.at(-1);
  const given = standing === 'reviewed' && work.reviewedAt ? work : last?.reopened ? last : undefined;
  const saved = { feedback: given?.feedback ?? '', score: String(given?.score ?? '') };
  const draft = useDraft<ReviewValues>(`feedback:${workKey(work)}`, { ...saved, redo: false, dueDate: '' });
  const conflicts = useConflicts(draft, fields);

  // All that the form shows is sent, so a field that has not been touched must follow what is saved.
  const follow = useEffectEvent((name: keyof typeof saved, value: string) => {
    const { base, form } = draft;
    draft.replace({ base: { ...base, [name]: value }, mine: { ...form.getValues(), [name]: value } });
  });
  const behind = (['feedback', 'score'] as const).find(
    (name) => draft.base[name] !== saved[name] && draft.base[name] === draft.form.getValues(name),
  );
  const newer = behind && saved[behind];
  useEffect(() => {
    if (behind) follow(behind, newer ?? '');
  }, [behind, newer]);

  // Where nothing is saved any more, nothing can be replaced.
  return { draft, conflicts: { ...conflicts, list: conflicts.list.filter((conflict) => conflict.saved) } };
}
