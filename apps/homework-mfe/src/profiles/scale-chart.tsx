import type { ScaleSeries } from '@chalkpost/api-client';
import { useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './scale-answers.module.css';

/** A longer scale names only its ends. */
const MOST_LABELS = 7;

/** Every coordinate is a percentage, so it fits any width without being measured. Answers are evenly spaced. */
export function ScaleChart({ series: { steps, answers } }: { series: ScaleSeries }): ReactNode {
  const times = useTimes();
  const named = steps.length > MOST_LABELS ? [steps[0], steps.at(-1)] : steps;
  const down = (step: number, count: number) => `${100 - (100 * step) / Math.max(count - 1, 1)}%`;
  const points = answers.map(({ step, submittedAt }, place) => ({
    x: `${answers.length > 1 ? (100 * place) / (answers.length - 1) : 50}%`,
    y: down(step, steps.length),
    date: times.date(submittedAt),
    word: steps[step],
  }));
  const [first, last] = [points[0], points.at(-1)];
  const latest = `${last?.word} on ${last?.date}`;

  return (
    <div
      className={styles.chart}
      role="img"
      aria-label={points.length > 1 ? `From ${first?.word} on ${first?.date} to ${latest}` : latest}
    >
      <div className={styles.steps}>
        {named.map((word, step) => (
          <span key={step} title={word} dir="auto">
            {word}
          </span>
        ))}
      </div>
      <svg className={styles.plot}>
        {named.map((_, step) => (
          <line
            key={step}
            className={styles.level}
            x2="100%"
            y1={down(step, named.length)}
            y2={down(step, named.length)}
          />
        ))}
        {points.map((to, place) => {
          const from = points[place - 1];
          return from && <line key={place} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
        })}
        {points.map(({ x, y, date, word }, place) => (
          <circle key={place} cx={x} cy={y} r={points.length > 20 ? 2 : 4}>
            <title>{`${date}: ${word}`}</title>
          </circle>
        ))}
      </svg>
      <div className={styles.dates}>
        <span>{first?.date}</span>
        {points.length > 1 && <span>{last?.date}</span>}
      </div>
    </div>
  );
}
