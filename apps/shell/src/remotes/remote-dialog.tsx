import { useShell, type DialogInputs, type DialogName } from '@chalkpost/shell-contract';
import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useCatalogue } from './catalogue';
import { RemoteBoundary } from './remote-boundary';
import styles from './remote-dialog.module.css';

export interface DialogRequest {
  name: DialogName;
  input: DialogInputs[DialogName];
}

export function RemoteDialog({ name, input, onClose }: DialogRequest & { onClose: () => void }): ReactNode {
  const shell = useShell();
  const owner = useCatalogue().declarations.find(({ dialogs }) => dialogs.includes(name));
  if (!owner) return null;
  return (
    <RemoteBoundary
      key={owner.name}
      name={owner.name}
      // Not a dialog: the focus stays on the opener, which is where the remote's dialog will return it.
      loading={<div className={styles.opening} role="status" aria-label="Loading..." />}
      frameFailure={(failure) => (
        <Dialog title="Something went wrong" onClose={onClose}>
          {failure}
        </Dialog>
      )}
    >
      {(remote) => <remote.Dialog shell={shell} name={name} input={input} onClose={onClose} />}
    </RemoteBoundary>
  );
}
