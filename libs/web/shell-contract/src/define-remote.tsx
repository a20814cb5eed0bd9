import type { ComponentType } from 'react';
import { useRoutes } from 'react-router';
import {
  contractVersion,
  type DialogProps,
  type Remote,
  type RemoteParts,
  type SlotInputs,
} from './contract';
import { ShellContext } from './shell-context';

/**
 * Each app bundles its own copy of this library, which is how a remote remembers the version that it was
 * built against. So the shell crosses over as a prop, and is put into the remote's own context here.
 */
export function defineRemote(parts: RemoteParts): Remote {
  const { routes, dialogs = {}, widgets = {} } = parts;
  return {
    contractVersion,
    parts,

    Routes: function Routes({ shell, notFound }) {
      const page = useRoutes([...routes, { path: '*', element: notFound }]);
      return <ShellContext value={shell}>{page}</ShellContext>;
    },

    Dialog: function Dialog({ shell, name, input, onClose }) {
      const Named: ComponentType<DialogProps<typeof name>> | undefined = dialogs[name];
      if (!Named) throw new Error(`This remote has no dialog "${name}"`);
      return (
        <ShellContext value={shell}>
          <Named input={input} onClose={onClose} />
        </ShellContext>
      );
    },

    Widget: function Widget({ shell, name, input }) {
      const Named: ComponentType<SlotInputs[typeof name]> | undefined = widgets[name];
      return <ShellContext value={shell}>{Named && <Named {...input} />}</ShellContext>;
    },
  };
}
