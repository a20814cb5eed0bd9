import type { ComponentType } from 'react';
import { useRoutes, type RouteObject } from 'react-router';
import { contractVersion, type DialogName, type DialogProps, type Remote } from './contract';
import { ShellContext } from './shell-context';

interface RemoteParts {
  /** With whole paths, such as `/people`. */
  routes: RouteObject[];
  dialogs?: { [Name in DialogName]?: ComponentType<DialogProps<Name>> };
}

/**
 * Each app bundles its own copy of this library, which is how a remote remembers the version that it was
 * built against. So the shell crosses over as a prop, and is put into the remote's own context here.
 */
export function defineRemote({ routes, dialogs = {} }: RemoteParts): Remote {
  return {
    contractVersion,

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
  };
}
