import { useShell, type DialogInputs, type DialogName } from '@chalkpost/shell-contract';
import { Dialog, Opening } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useCatalogue } from './catalogue';
import { RemoteBoundary } from './remote-boundary';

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
      loading={<Opening />}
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
