import { Dialog, isGone, Loaded, Missing, Stack, type Kind } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useProfile } from '../address/subjects';

export interface ProfileProps {
  id: string;
  onClose: () => void;
  /** Dialogs that open over it. Being inside it, they are on top after a reload too. */
  children: ReactNode;
}

interface ProfileDialogProps<Listed, Whole extends Listed> {
  kind: Kind<Listed, Whole>;
  id: string;
  /** Its title until there is a name to show. */
  title: string;
  heading: (subject: Whole) => { title: string; description: string; mark: ReactNode };
  onClose: () => void;
  children: (subject: Whole) => ReactNode;
}

export function ProfileDialog<Listed, Whole extends Listed>(
  props: ProfileDialogProps<Listed, Whole>,
): ReactNode {
  const { kind, id, title, heading, onClose, children } = props;
  const query = useProfile(kind, id);
  const gone = isGone(query.error);
  const header = query.data && !gone ? heading(query.data) : { title };

  return (
    <Dialog {...header} wide={!gone && 'split'} forReading onClose={onClose}>
      {gone ? (
        <Missing title={kind.gone} onClose={onClose} />
      ) : (
        <Loaded query={query} failure={kind.failure}>
          {(subject) => <Stack>{children(subject)}</Stack>}
        </Loaded>
      )}
    </Dialog>
  );
}
