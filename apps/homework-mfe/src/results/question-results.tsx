import { answer, api, type Routes } from '@chalkpost/api-client';
import { deskAddress, formatScore, percentOf } from '@chalkpost/contract';
import { Loaded, Muted, Progress, Strong } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { CommonAnswers } from './common-answers';
import { QuestionList } from './question-list';
import styles from './results.module.css';

type Result =
  Routes['/instances/{id}/questions']['get']['responses'][200]['content']['application/json']['items'][number];

/** Each unfolded question costs a request, and another at every live update. */
const MOST_UNFOLDED = 10;

interface QuestionResultsProps {
  instanceId: string;
  /** Shows the commonest answers without a click. */
  unfolded?: boolean;
}

/** How each question of a sent worksheet went. */
export function QuestionResults({ instanceId, unfolded = false }: QuestionResultsProps): ReactNode {
  const query = useQuery({
    queryKey: ['/instances', instanceId, 'results'],
    queryFn: () => answer(api.GET('/instances/{id}/questions', { params: { path: { id: instanceId } } })),
  });
  return (
    <Loaded query={query} failure="Failed to fetch the questions">
      {({ items }) => (
        <QuestionList questions={items}>
          {(result) => (
            <HowItWent
              instanceId={instanceId}
              result={result}
              unfolded={unfolded && items.indexOf(result) < MOST_UNFOLDED}
            />
          )}
        </QuestionList>
      )}
    </Loaded>
  );
}

function HowItWent({ instanceId, result, unfolded }: Required<QuestionResultsProps> & { result: Result }) {
  const { id, kind, points, answered, awaiting, fullMarks, averagePoints } = result;
  const [open, setOpen] = useState(unfolded);
  const percent = percentOf(averagePoints, points);
  const facts = [
    `${answered} handed in`,
    averagePoints !== null && points > 0 && `average ${formatScore(averagePoints, points)}`,
    percent !== null && `${fullMarks} with full marks`,
  ].filter(Boolean);

  return (
    <>
      <div className={styles.figures}>
        {percent !== null && (
          <span className={styles.share}>
            <Progress label="Share of the points" value={percent} max={100} />
            <Strong>{Math.round(percent)}%</Strong>
          </span>
        )}
        <Muted>{facts.join(' · ')}</Muted>
        {awaiting > 0 && <Link to={deskAddress(instanceId, { questionId: id })}>{awaiting} to mark</Link>}
      </div>
      {answered > 0 && kind !== 'upload' && (
        <details
          className={styles.answers}
          open={open}
          onToggle={(event) => setOpen(event.currentTarget.open)}
        >
          <summary>Commonest answers</summary>
          {open && <CommonAnswers instanceId={instanceId} question={result} />}
        </details>
      )}
    </>
  );
}
