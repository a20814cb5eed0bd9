import { useOverlay } from '@chalkpost/ui';
import type { WorkName } from '../actions/work';

interface ReviewOverlay {
  work: WorkName | undefined;
  /** It opens with the cursor in the feedback. */
  writing: boolean;
  open: (work: WorkName, options?: { writing: boolean }) => void;
  close: () => void;
}

/** The teacher's mail links to `?instance=ID&person=ID`, so these names must stay. */
export function useReviewOverlay(): ReviewOverlay {
  const { values, open, close } = useOverlay('instance', 'person', 'focus');
  const { instance: instanceId, person: personId, focus } = values;
  return {
    work: instanceId && personId ? { instanceId, personId } : undefined,
    writing: focus === 'feedback',
    open: (work, options) =>
      open({
        instance: work.instanceId,
        person: work.personId,
        focus: options?.writing ? 'feedback' : undefined,
      }),
    close,
  };
}
