import { answer, api } from '@chalkpost/api-client';
import type { DialogInputs, DialogProps } from '@chalkpost/shell-contract';
import { Dialog, Loaded, OptionCard, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { BookOpen, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreviewOverlay } from '../preview/use-preview-overlay';
import { useChoiceInHistory } from '../use-choice-in-history';
import { ExistingHomeworkForm } from './existing-homework-form';
import { QuickHomeworkForm } from './quick-homework-form';
import { describeTarget, groupTarget, personTarget } from './target';

const ways = {
  quick: {
    icon: Zap,
    title: 'Send Quick Homework',
    description: 'Write it now. It is sent once, and not saved to your list',
  },
  existing: {
    icon: BookOpen,
    title: 'Assign Existing Homework',
    description: 'Choose from your reusable homework',
  },
};

/** Starts from a person or a group, and asks which homework. */
export function AssignToTargetDialog({ input, onClose }: DialogProps<'homework/assign'>): ReactNode {
  const query = useQuery({ queryKey: ['target', input], queryFn: () => fetchTarget(input) });
  const [way, setWay] = useChoiceInHistory<keyof typeof ways>('way');
  usePreviewOverlay({ possible: way !== undefined });
  const Form = way === 'quick' ? QuickHomeworkForm : ExistingHomeworkForm;

  return (
    <Dialog
      title={way ? ways[way].title : 'Assign Homework'}
      description={query.data && `For ${describeTarget(query.data)}`}
      onClose={onClose}
    >
      {way ? (
        <Loaded query={query} failure="Failed to fetch data">
          {(target) => <Form target={target} onBack={() => setWay(undefined)} onClose={onClose} />}
        </Loaded>
      ) : (
        <Stack gap={2}>
          <OptionCard {...ways.quick} onClick={() => setWay('quick')} />
          <OptionCard {...ways.existing} onClick={() => setWay('existing')} />
        </Stack>
      )}
    </Dialog>
  );
}

async function fetchTarget(input: DialogInputs['homework/assign']) {
  if ('groupId' in input) {
    return groupTarget(await answer(api.GET('/groups/{id}', { params: { path: { id: input.groupId } } })));
  }
  return personTarget(await answer(api.GET('/people/{id}', { params: { path: { id: input.personId } } })));
}
