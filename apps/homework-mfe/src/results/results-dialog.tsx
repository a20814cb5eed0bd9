import { deskAddress } from '@chalkpost/contract';
import type { DialogProps } from '@chalkpost/shell-contract';
import { ButtonLink, Dialog, DialogActions } from '@chalkpost/ui';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { targetName } from '../status/target-name';
import { useInstance } from '../use-instance';
import { QuestionResults } from './question-results';

export function ResultsDialog({ input, onClose }: DialogProps<'homework/results'>): ReactNode {
  const instanceId = String(input.instanceId);
  const { data: instance } = useInstance(instanceId);
  return (
    <Dialog
      title="How Each Question Went"
      description={instance && `${instance.title}, for ${targetName(instance)}`}
      wide
      forReading
      onClose={onClose}
    >
      <QuestionResults instanceId={instanceId} unfolded />
      <DialogActions>
        <ButtonLink icon={ClipboardCheck} to={deskAddress(instanceId)}>
          Open in Desk
        </ButtonLink>
      </DialogActions>
    </Dialog>
  );
}
