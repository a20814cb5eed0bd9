import type { TeamCheckout } from './team-checkout';

/** Writes a remote that the product has never heard of. Its query keys are ones that the shell and homework use. */
export function writeLibraryRemote(team: TeamCheckout, book: string): void {
  const app = 'apps/library-mfe';
  team.write(
    `${app}/rspack.config.js`,
    `import { remoteConfig } from '../../tools/rspack/remote.js';
     export default (env) => remoteConfig('library', new URL('.', import.meta.url), env);`,
  );
  team.write(
    `${app}/src/remote.tsx`,
    `import { defineRemote } from '@chalkpost/shell-contract';
     import { lazyDialog, lazyRoute, onDemand } from '@chalkpost/ui';
     import { Library } from 'lucide-react';

     const path = '/lib' + 'rary';
     export default defineRemote({
       routes: [lazyRoute(path, () => import('./screens'), 'LibraryPage')],
       navigation: [{ place: 'sidebar', order: 45, to: path, label: 'Library', icon: Library }],
       dialogs: { 'library/lend': lazyDialog(() => import('./screens'), 'LendDialog') },
       widgets: { 'dashboard/side': onDemand(() => import('./screens'), 'BookOfTheWeek') },
     });`,
  );
  team.write(
    `${app}/src/screens.tsx`,
    `import { useShell } from '@chalkpost/shell-contract';
     import { Button, Dialog, Page, Section } from '@chalkpost/ui';
     import { useQuery } from '@tanstack/react-query';

     const useBook = (key) => useQuery({ queryKey: [key], queryFn: () => ${JSON.stringify(book)} }).data;

     export function LibraryPage() {
       const { session, openDialog } = useShell();
       return (
         <Page title="Library" subtitle={'For ' + session.fullName}>
           <p>{useBook('session')}</p>
           <Button onClick={() => openDialog('library/lend', {})}>Lend</Button>
         </Page>
       );
     }
     export const LendDialog = ({ onClose }) => <Dialog title="Lend a Book" onClose={onClose}>To whom?</Dialog>;
     export const BookOfTheWeek = () => <Section title="Book of the Week">{useBook('/dashboard')}</Section>;`,
  );
}
