import type { SlotInputs } from '@chalkpost/shell-contract';
import { Button, useOverlay } from '@chalkpost/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReplaceLinksDialog } from '../actions/replace-links-dialog';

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
