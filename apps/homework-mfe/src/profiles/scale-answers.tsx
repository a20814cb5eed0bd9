import { answer, api, type ScaleSeries } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Loaded, Section, Stack, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { Markdown } from '../markdown/markdown';
import styles from './scale-answers.module.css';
import { ScaleChart } from './scale-chart';

/** Shows nothing for someone who has answered no scale. */
export function ScaleAnswers({ personId: id }: { personId: string }): ReactNode {
  const query = useQuery({
    queryKey: ['/people', id, 'scales'],
    queryFn: () => answer(api.GET('/people/{id}/scales', { params: { path: { id } } })),
  });
  if (!query.data?.items.length && !query.error) return null;
  return (
    <Section title="Answers Over Time">
      <Loaded query={query} failure="Failed to load the answers">
        {({ items }) => (
          <Stack gap={6}>
            {items.map((series) => (
              <Series key={JSON.stringify([series.prompt, series.steps])} series={series} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function Series({ series }: { series: ScaleSeries }) {
  const { promptHtml, steps, answers } = series;
  const id = useId();
  const times = useTimes();
  return (
    <figure className={styles.series} aria-labelledby={id}>
      <figcaption id={id}>
        <Markdown html={promptHtml} />
      </figcaption>
      <ScaleChart series={series} />
      <details>
        <summary>{counted(answers.length, 'answer')}, as a table</summary>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Handed in</th>
              <th scope="col">Homework</th>
              <th scope="col">Answer</th>
            </tr>
          </thead>
          <tbody>
            {answers.toReversed().map(({ title, submittedAt, step }, place) => (
              <tr key={place}>
                <th scope="row">{times.date(submittedAt)}</th>
                <td dir="auto">{title}</td>
                <td dir="auto">{steps[step]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
