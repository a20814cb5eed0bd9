import { Button, Section } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useRuns } from './requests';
import { RunList } from './run-list';

interface RunsOfProps {
  /** The runs of their groups are included. */
  personId?: string;
  groupId?: string;
}

/** The plans and repeats of a person or a group. It shows nothing if there has never been one. */
export function RunsOf(subject: RunsOfProps): ReactNode {
  const active = { ...subject, active: true, limit: 10 };
  const ended = { ...active, active: false };
  const running = useRuns(active);
  const past = useRuns(ended);
  const [showsEnded, setShowsEnded] = useState(false);
  const hasRunning = hasAnythingToShow(running);
  const hasEnded = hasAnythingToShow(past);
  if (!running.isFetched || (!hasRunning && !hasEnded)) return null;

  const toggle = hasRunning && hasEnded && (
    <Button size="small" variant="ghost" onClick={() => setShowsEnded(!showsEnded)}>
      {showsEnded ? 'Show Running' : 'Show Ended'}
    </Button>
  );
  return (
    <Section title="Plans & Repeats" action={toggle} flush>
      <RunList filter={(showsEnded && hasEnded) || !hasRunning ? ended : active} />
    </Section>
  );
}

/** A failure still counts during a retry. The list retries on mounting, so hiding it then would loop for ever. */
function hasAnythingToShow({ data, errorUpdateCount }: ReturnType<typeof useRuns>) {
  return (data?.items.length ?? errorUpdateCount) > 0;
}
