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
  /** Of the dialog that stands in if it cannot be found. */
  title: string;
  onClose: () => void;
  children: (subject: Subject) => ReactNode;
}

/** Gives a dialog what the address names. After a reload, that may be on no page of the list that is loaded. */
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
