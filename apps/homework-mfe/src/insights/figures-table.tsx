import type { WorkFigures } from '@chalkpost/api-client';
import { Muted, Progress, Strong } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './figures-table.module.css';
import { measures, type Measure } from './measures';

interface FiguresTableProps {
  label: string;
  /** Of the first column. */
  heading: string;
  rows: { key: string; name: ReactNode; figures: WorkFigures }[];
}

/** A bar chart that is its own table. */
export function FiguresTable({ label, heading, rows }: FiguresTableProps): ReactNode {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {[heading, ...measures.map((measure) => measure.label)].map((text) => (
            <th key={text} scope="col">
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, figures }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            {measures.map((measure) => (
              <td key={measure.key}>
                <Bar measure={measure} figures={figures} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bar({ measure, figures }: { measure: Measure; figures: WorkFigures }) {
  const percent = figures[measure.key];
  if (percent === null) return <Muted>{measure.none}</Muted>;
  return (
    <>
      <span className={styles.share}>
        <Strong>{percent}%</Strong> <Muted>{measure.share(figures)}</Muted>
      </span>
      <span className={styles.bar} aria-hidden>
        <Progress label={measure.label} value={percent} max={100} />
      </span>
    </>
  );
}
