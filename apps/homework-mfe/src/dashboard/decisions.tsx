import type { Decision } from '@chalkpost/api-client';
import { counted, runAddress, instanceAddress } from '@chalkpost/contract';
import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { NeedRow } from './need-row';
import { useDecisions } from './requests';

/** Homework that waits until the teacher sends or cancels it. */
export function Decisions({ count }: { count: number }): ReactNode {
  const query = useDecisions();
  const decisions = query.data?.items ?? [];
  const items = decisions.map((decision) => ({
    key: [decision.instanceId, decision.runId, decision.step].join(),
    to: addressOf(decision),
    title: decision.title,
    audience: decision.audience,
    note: decision.kind === 'stuck-step' ? 'students stuck' : 'held past due',
  }));
  return (
    <NeedRow
      look={{ icon: CirclePause, tone: 'warning' }}
      headline={`${counted(count, 'decision')} waiting for you`}
      action="Decide"
      to={items[0]?.to ?? '/homework'}
      items={items}
      query={query}
    />
  );
}

function addressOf({ instanceId, assignmentId, runId }: Decision) {
  return instanceId ? instanceAddress({ id: instanceId, assignmentId }) : runAddress(runId ?? '');
}
