import type { SlotInputs } from '@chalkpost/shell-contract';
import { Button, lazyDialog, useOverlay } from '@chalkpost/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';

const ReplaceLinksDialog = lazyDialog(() => import('../actions/replace-links-dialog'), 'ReplaceLinksDialog');

export function ReplaceLinksButton({ personId, ...person }: SlotInputs['person/actions']): ReactNode {
  const { values, open, close } = useOverlay('replace-links');
  return (
    <>
      <Button size="small" icon={KeyRound} onClick={() => open({ 'replace-links': '' })}>
        Replace Links
      </Button>
      {values['replace-links'] !== undefined && (
        <ReplaceLinksDialog person={{ id: personId, ...person }} onClose={close} />
      )}
    </>
  );
}
