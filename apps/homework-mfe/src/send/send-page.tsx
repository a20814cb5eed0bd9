import { Button, Loaded, Page } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { homeworkText, type HomeworkText } from '../editor/homework-text';
import { useAssignment } from '../use-assignment';
import { useChoiceInHistory } from '../use-choice-in-history';
import { useInstance } from '../use-instance';
import { choicesIn, startParameters, type Choices, type Choose } from './choices';
import { Composer } from './composer';
import { useUsualChoices } from './requests';

export function SendPage(): ReactNode {
  const params = new URLSearchParams(useLocation().search);
  return (
    <Page title="Send homework">
      <ChoosingForm key={startParameters.map((name) => params.getAll(name)).join('/')} params={params} />
    </Page>
  );
}

/** The choices outlive a reload, but a new visit starts without them: nobody is ever chosen unseen. */
function ChoosingForm({ params }: { params: URLSearchParams }) {
  const state: unknown = useLocation().state;
  const [first] = useState(() => choicesIn(params, state));
  const [choices = first, setChoices] = useChoiceInHistory<Choices>('choices');
  const choose: Choose = (change) => setChoices({ ...choices, ...change });
  const form = { choices, choose, usual: useUsualChoices() };
  if (!choices.basis) return <Composer {...form} />;

  const Basis = choices.basis.kind === 'sending' ? FromSending : FromHomework;
  return (
    <Basis
      key={choices.basis.id}
      id={choices.basis.id}
      failure="Failed to fetch the earlier homework"
      wayOut={<Button onClick={() => choose({ basis: undefined })}>Write New Homework</Button>}
    >
      {(text, assignmentId) => <Composer {...form} earlier={{ text, assignmentId }} />}
    </Basis>
  );
}

interface BasisProps {
  id: string;
  failure: string;
  wayOut: ReactNode;
  children: (text: HomeworkText, assignmentId: string) => ReactNode;
}

function FromSending({ id, children, ...waiting }: BasisProps) {
  return (
    <Loaded query={useInstance(id)} {...waiting}>
      {(instance) => children(homeworkText(instance), instance.assignmentId)}
    </Loaded>
  );
}

function FromHomework({ id, children, ...waiting }: BasisProps) {
  return (
    <Loaded query={useAssignment(id)} {...waiting}>
      {(assignment) => children(homeworkText(assignment), id)}
    </Loaded>
  );
}
