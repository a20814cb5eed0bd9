import type { Insights } from '@chalkpost/api-client';
import { formatRange, zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Muted, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FiguresTable } from './figures-table';
import styles from './insights.module.css';
import { WeekChart } from './week-chart';

export function ByWeek({ weeks, weeksPerPoint }: Omit<Insights, 'total'>): ReactNode {
  const { timeZone } = useShell().session;
  const rows = weeks.map((week) => ({
    key: week.monday,
    name: formatRange(week.from, week.to),
    figures: week,
  }));
  return (
    <Section title="By Week" flush>
      <div className={styles.inset}>
        <Stack gap={2}>
          <WeekChart weeks={weeks} />
          <Muted>
            Work counts in the week in which it was due, Monday to Sunday ({zoneName(timeZone)}).{' '}
            {weeksPerPoint > 1
              ? `Each point stands for ${weeksPerPoint} weeks, and a gap for as many with nothing to count.`
              : 'A gap is a week with nothing to count.'}
          </Muted>
        </Stack>
      </div>
      <details className={styles.asTable}>
        <summary>Show as a table</summary>
        <FiguresTable label="By week" heading="Due" rows={rows} />
      </details>
    </Section>
  );
}
