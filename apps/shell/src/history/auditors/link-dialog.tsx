import { Button, Dialog, DialogActions } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { CopyField } from '../copy-field';

export interface ShownLink {
  name: string;
  url: string;
}

export function LinkDialog({ link, onClose }: { link: ShownLink; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Auditor Link"
      description={`Send it to ${link.name} alone. Whoever has it can read your whole history.`}
      onClose={onClose}
    >
      <CopyField label="Link" value={link.url} />
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
