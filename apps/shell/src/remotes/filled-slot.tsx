import { useShell, type SlotName, type SlotProps } from '@chalkpost/shell-contract';
import { Card, Loading } from '@chalkpost/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import ownParts from '../own-parts';
import { shellQueryClient } from '../session/query-client';
import { useCatalogue } from './catalogue';
import { RemoteBoundary } from './remote-boundary';
import { ShellBoundary } from './shell-boundary';

/** The remotes' widgets, in the order of the remotes' names, and then the shell's own. */
export function FilledSlot<Name extends SlotName>(props: SlotProps<Name>): ReactNode {
  const { name, quiet } = props;
  const shell = useShell();
  const remotes = useCatalogue()
    .declarations.filter(({ widgets }) => widgets.includes(name))
    .map((declaration) => declaration.name)
    .sort();

  return (
    <>
      {remotes.map((remote) => (
        <RemoteBoundary
          key={remote}
          name={remote}
          loading={!quiet && <Loading />}
          frameFailure={(failure) => !quiet && <Card>{failure}</Card>}
        >
          {({ Widget }) => <Widget shell={shell} {...props} />}
        </RemoteBoundary>
      ))}
      {ownParts.parts.widgets?.[name] && (
        <QueryClientProvider client={shellQueryClient}>
          <ShellBoundary>
            <ownParts.Widget shell={shell} {...props} />
          </ShellBoundary>
        </QueryClientProvider>
      )}
    </>
  );
}
