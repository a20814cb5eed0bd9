import { OptionCard, Stack } from '@chalkpost/ui';
import { User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChoiceInHistory } from '../use-choice-in-history';
import { ChooseTarget } from './choose-target';
import type { Target } from './target';

interface TargetStepsProps {
  /** Keeps its place while a later step is shown, so that Back returns to the last of its own. */
  hidden: boolean;
  onChoose: (target: Target) => void;
  onClose: () => void;
}

/** Asks whether it is for a person or for groups, and then for which. */
export function TargetSteps({ hidden, onChoose, onClose }: TargetStepsProps): ReactNode {
  const [kind, setKind] = useChoiceInHistory<Target['kind']>('kind');
  if (hidden) return null;
  if (kind)
    return (
      <ChooseTarget kind={kind} onChoose={onChoose} onBack={() => setKind(undefined)} onClose={onClose} />
    );
  return (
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
        description="One or several. Every member gets a personal email"
        onClick={() => setKind('group')}
      />
    </Stack>
  );
}
