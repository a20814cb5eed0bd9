import type { WeekInsight } from '@chalkpost/api-client';
import { formatDate, formatRange } from '@chalkpost/contract';
import type { ReactNode } from 'react';
import { measures, type Measure } from './measures';
import styles from './week-chart.module.css';

const levels = [0, 25, 50, 75, 100];
const MOST_LABELS = 4;
/** With more weeks than this, the marks would run into each other on a phone. */
const ROOMY = 12;

const across = (index: number, weeks: WeekInsight[]) => `${(100 * (index + 0.5)) / weeks.length}%`;
const down = (percent: number) => `${100 - percent}%`;

/**
 * Plain SVG, since a chart library would take the page past its load budget.
 * Every coordinate is a percentage, so it fits any width without being measured.
 */
export function WeekChart({ weeks }: { weeks: WeekInsight[] }): ReactNode {
  // A label with its year is wider, so a phone has room for only two.
  const year = weeks[0]?.from.slice(0, 4) !== weeks.at(-1)?.to.slice(0, 4);
  const step = Math.ceil(weeks.length / (year ? 2 : MOST_LABELS));
  const isLabelled = (index: number) => index % step === Math.floor((step - Number(year)) / 2);
  return (
    <div className={styles.chart} data-dense={weeks.length > ROOMY || undefined}>
      <Legend />
      <svg
        className={styles.plot}
        role="img"
        aria-label="Completion and punctuality by week. The table below has the figures."
      >
        {levels.map((level) => (
          <g key={level}>
            <line className={styles.level} x2="100%" y1={down(level)} y2={down(level)} />
            <text x={-8} y={down(level)} dy="0.35em" textAnchor="end">
              {level}%
            </text>
          </g>
        ))}
        {measures.map((measure) => (
          <Series key={measure.key} measure={measure} weeks={weeks} />
        ))}
        {weeks.map((week, index) => (
          <g key={week.monday}>
            {isLabelled(index) && (
              <text x={across(index, weeks)} y="100%" dy={22} textAnchor="middle">
                {formatDate(week.from, { year })}
              </text>
            )}
            <rect
              className={styles.week}
              x={across(index - 0.5, weeks)}
              width={`${100 / weeks.length}%`}
              height="100%"
            >
              <title>{describe(week)}</title>
            </rect>
          </g>
        ))}
      </svg>
    </div>
  );
}

function Series({ measure: { key }, weeks }: { measure: Measure; weeks: WeekInsight[] }) {
  const points = weeks.map(({ [key]: percent }, index) =>
    percent === null ? undefined : { x: across(index, weeks), y: down(percent) },
  );
  return (
    <g className={styles.series} data-measure={key}>
      {points.map((to, index) => {
        const from = points[index - 1];
        return from && to && <line key={index} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
      })}
      {points.map((point, index) => point && <Mark key={index} of={key} {...point} />)}
    </g>
  );
}

/** A ring and a diamond that fits inside it, so that both show where the two figures are the same. */
function Mark({ of, x, y }: { of: Measure['key']; x: string; y: string }) {
  return (
    <svg x={x} y={y}>
      {of === 'completion' ? <circle r={6} /> : <path d="M0-4 4 0 0 4-4 0Z" />}
    </svg>
  );
}

function Legend() {
  return (
    <div className={styles.legend} aria-hidden>
      {measures.map(({ key, label }) => (
        <span key={key}>
          <svg className={styles.series} data-measure={key} width={36} height={14}>
            <line x2="100%" y1="50%" y2="50%" />
            <Mark of={key} x="50%" y="50%" />
          </svg>
          {label}
        </span>
      ))}
    </div>
  );
}

function describe(week: WeekInsight) {
  const lines = measures.map(
    ({ key, label, share, none }) =>
      `${label}: ${week[key] === null ? none : `${week[key]}% (${share(week)})`}`,
  );
  return [formatRange(week.from, week.to), ...lines].join('\n');
}
