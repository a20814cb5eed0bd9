import type { Assignment } from '@chalkpost/api-client';
import { Dialog, OptionCard, Stack } from '@chalkpost/ui';
import { User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreviewOverlay } from '../preview/use-preview-overlay';
import { ChooseTarget } from './choose-target';
import { SendForm } from './send-form';
import { describeTarget, type Target } from './target';
import { useChoice } from './use-choice';

interface AssignHomeworkDialogProps {
  assignment: Assignment;
  onClose: () => void;
}

/** Starts from the homework, and asks for whom it is. */
export function AssignHomeworkDialog({ assignment, onClose }: AssignHomeworkDialogProps): ReactNode {
  const [kind, setKind] = useChoice<Target['kind']>('kind');
  const [target, setTarget] = useChoice<Target>('target');
  usePreviewOverlay({ possible: target !== undefined });
  const description = target ? `${assignment.title}, for ${describeTarget(target)}` : assignment.title;

  return (
    <Dialog title="Assign Homework" description={description} onClose={onClose}>
      {!kind && (
        <Stack gap={2}>
          <OptionCard
            icon={User}
            title="Person"
            description="Send it to one student"
            onClick={() => setKind('person')}
          />
          <OptionCard
            icon={Users}
            title="Group"
            description="Every member gets a personal email"
            onClick={() => setKind('group')}
          />
        </Stack>
      )}
      {kind && !target && (
        <ChooseTarget kind={kind} onChoose={setTarget} onBack={() => setKind(undefined)} onClose={onClose} />
      )}
      {target && (
        <SendForm
          target={target}
          type={assignment.type}
          homework={{ assignmentId: assignment.id }}
          onBack={() => setTarget(undefined)}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
