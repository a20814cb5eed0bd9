import type { ReactNode } from 'react';
import { ErrorState } from '../states/placeholders';
import { Dialog } from './dialog';
import { isGone, Missing } from './missing';
import { useSubject, type Kind } from './use-subject';

interface FoundProps<Subject> {
  kind: Kind<Subject>;
  id: string;
  listed?: Subject;
  once?: boolean;
  /** The title of the dialog that is shown if the subject cannot be found. */
  title: string;
  onClose: () => void;
  children: (subject: Subject) => ReactNode;
}

/**
 * Loads the subject that the URL names for a dialog. After a reload, it may not be on any loaded page of the
 * list.
 */
export function Found<Subject>(props: FoundProps<Subject>): ReactNode {
  const { kind, id, listed, once, title, onClose, children } = props;
  const { data, error, refetch } = useSubject(kind, id, { listed, once });

  if (data !== undefined && !isGone(error)) return children(data);
  return (
    error && (
      <Dialog key="stand-in" title={title} onClose={onClose}>
        {isGone(error) ? (
          <Missing title={kind.gone} onClose={onClose} />
        ) : (
          <ErrorState title={kind.failure} description={error.message} onRetry={refetch} />
        )}
      </Dialog>
    )
  );
}
