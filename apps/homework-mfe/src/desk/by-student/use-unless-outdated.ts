import { useState } from 'react';
import type { StudentWork } from '../requests';
import type { Student } from '../use-students';

/** Work is fetched ahead, so the student may have handed in again since. Work that is on screen stays there. */
export function useUnlessOutdated<Work extends StudentWork>(
  { personId, submittedAt }: Student,
  { data, isFetching }: { data: Work | undefined; isFetching: boolean },
): Work | undefined {
  const [shownId, setShownId] = useState<string>();
  if (shownId === personId) return data;
  const isOutdated = isFetching && (data?.marks.submittedAt ?? '') < (submittedAt ?? '');
  const work = isOutdated ? undefined : data;
  const id = work && personId;
  if (id !== shownId) setShownId(id);
  return work;
}
