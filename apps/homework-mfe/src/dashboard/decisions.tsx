import type { Decision } from '@chalkpost/api-client';
import { counted, runAddress, sendingAddress } from '@chalkpost/contract';
import { ButtonLink, IconTile, Strong } from '@chalkpost/ui';
import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './dashboard.module.css';
import { useDecisions } from './requests';

/** Homework that will not leave until the teacher sends or drops it. */
export function Decisions({ count }: { count: number }): ReactNode {
  const query = useDecisions();
  const decisions = query.data?.items ?? [];
  const headline = `${counted(count, 'sending')} waiting for you`;
  return (
    <div className={styles.need} role="group" aria-label={headline}>
      <IconTile icon={CirclePause} tone="warning" />
      <Strong>{headline}</Strong>
      <ButtonLink to={decisions[0] ? addressOf(decisions[0]) : '/homework'} size="small">
        Decide
      </ButtonLink>
      <div className={styles.sendings}>
        <ul>
          {decisions.map((decision) => (
            <li key={[decision.instanceId, decision.runId, decision.step].join()}>
              <Link to={addressOf(decision)}>
                <span>{decision.title}</span> <span>{decision.audience}</span>
              </Link>
              <span>{decision.kind === 'stuck-step' ? 'students stuck' : 'held past due'}</span>
            </li>
          ))}
        </ul>
        {query.hasNextPage && (
          <button type="button" onClick={() => void query.fetchNextPage()}>
            Show more
          </button>
        )}
      </div>
    </div>
  );
}

function addressOf({ instanceId, assignmentId, runId }: Decision) {
  return instanceId ? sendingAddress({ id: instanceId, assignmentId }) : runAddress(runId ?? '');
}
