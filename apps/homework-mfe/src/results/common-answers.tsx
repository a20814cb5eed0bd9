import { answer, api, type AssignmentDetails } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { Loaded, Muted } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Markdown } from '../markdown/markdown';
import styles from './results.module.css';

const MOST_ANSWERS = 5;

interface CommonAnswersProps {
  instanceId: string;
  question: AssignmentDetails['questions'][number];
}

export function CommonAnswers({ instanceId, question }: CommonAnswersProps): ReactNode {
  const params = { path: { id: instanceId, questionId: question.id }, query: { limit: MOST_ANSWERS } };
  const query = useQuery({
    queryKey: ['/instances', instanceId, 'results', question.id],
    queryFn: () => answer(api.GET('/instances/{id}/questions/{questionId}/answers', { params })),
  });
  const scored = question.points > 0;
  return (
    <Loaded query={query} failure="Failed to fetch the answers">
      {({ items }) => (
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Answer</th>
              <th scope="col">Students</th>
              {scored && <th scope="col">Points</th>}
            </tr>
          </thead>
          <tbody>
            {items.map(({ key, values, count, points }) => (
              <tr key={key}>
                <th scope="row" dir="auto">
                  <Answer values={values} question={question} />
                </th>
                <td>{count}</td>
                {scored && (
                  <td>{points === null ? <Muted>To mark</Muted> : formatScore(points, question.points)}</td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Loaded>
  );
}

function Answer({ values, question }: { values: string[] } & Pick<CommonAnswersProps, 'question'>) {
  if (values.length === 0) return <Muted>No answer</Muted>;
  return values.map((value) => {
    const html = question.optionsHtml[question.options?.indexOf(value) ?? -1];
    return html ? (
      <Markdown key={value} html={html} />
    ) : (
      <span key={value} className={styles.typed}>
        {value.slice(0, 500)}
      </span>
    );
  });
}
