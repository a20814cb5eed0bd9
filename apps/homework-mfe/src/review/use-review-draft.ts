import { answer, api, type Recipient, type Submission } from '@chalkpost/api-client';
import { readScore } from '@chalkpost/contract';
import { joinTexts, useConflicts, useDraft, type EditFields } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { workKey, workParams } from '../actions/work';
import type { ReviewValues } from './review-values';
import { useAttempts } from './use-attempts';

const fields: EditFields<ReviewValues> = {
  feedback: { label: 'Feedback', join: joinTexts },
  score: { label: 'Score', compareBy: (typed) => JSON.stringify(readScore(typed) ?? typed.trim()) },
};

interface ReviewDraft {
  draft: ReturnType<typeof useDraft<ReviewValues>>;
  conflicts: ReturnType<typeof useConflicts>;
  /** The form shows all that is saved. Until then, saving could replace something unseen. */
  ready: boolean;
  /** Why it cannot become ready. */
  failure: Error | null;
  retry: () => void;
  /** A review would wait for a release. */
  held: boolean;
}

/** The form starts from what was saved in the desk or the gradebook, or else from a review that has been reopened. */
export function useReviewDraft(work: Submission | Recipient, standing: Submission['status']): ReviewDraft {
  const last = useAttempts(work).data?.at(-1);
  const marks = useQuery({
    queryKey: ['/submissions', 'marks', workKey(work)],
    queryFn: () =>
      answer(api.GET('/instances/{id}/recipients/{personId}/marks', { params: workParams(work) })),
    gcTime: 0,
  });
  const known = marks.data ? { score: marks.data.score, feedback: marks.data.whole.given.comment } : work;
  const isBlank = known.score === null && known.feedback === null;
  const given = standing === 'redo' ? undefined : isBlank && last?.reopened ? last : known;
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

  // A mark that the student already has is corrected at once, whatever the hold.
  const wasReturned = Boolean(last?.reviewedAt) && !last?.redo && !last?.held;
  return {
    draft,
    // Where nothing is saved any more, nothing can be replaced.
    conflicts: { ...conflicts, list: conflicts.list.filter((conflict) => conflict.saved) },
    ready: marks.data !== undefined && !behind,
    failure: marks.data ? null : marks.error,
    retry: () => void marks.refetch(),
    held: marks.data?.holdMarks === true && !wasReturned,
  };
}
