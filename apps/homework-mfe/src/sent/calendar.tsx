import { answer, api } from '@chalkpost/api-client';
import { Button, IconButton, Loaded, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { CalendarDay } from './calendar-day';
import { moveAmongDays } from './calendar-keys';
import { firstOfMonth, spanAround, type Span } from './calendar-span';
import styles from './calendar.module.css';
import { stateOfCalendar, type SentFilter } from './use-sent-filter';

const entriesPerDay = { week: 8, month: 3 };

export function Calendar({ span, filter }: { span: Span; filter: SentFilter }): ReactNode {
  const times = useTimes();
  const headingId = useId();
  const today = useWallClock().now.date;
  const date = filter.date ?? filter.from ?? today;
  const { from, to, previous, next } = spanAround(date, span);
  const state = stateOfCalendar(filter);
  const query = {
    ...filter.subjects,
    state: state === 'all' ? undefined : state,
    from,
    to,
    perDay: entriesPerDay[span],
  };
  const days = useQuery({
    queryKey: ['/sent/days', query],
    queryFn: () => answer(api.GET('/sent/days', { params: { query } })),
  });

  return (
    <section className={styles.calendar} data-span={span} aria-labelledby={headingId}>
      <div className={styles.bar}>
        <h2 id={headingId} aria-live="polite">
          {span === 'week' ? times.range(from, to) : times.month(date)}
        </h2>
        <IconButton
          icon={ChevronLeft}
          label={`Previous ${span}`}
          onClick={() => filter.choose({ date: previous })}
        />
        <Button size="small" onClick={() => filter.choose({ date: '', from: '', to: '' })}>
          Today
        </Button>
        <IconButton
          icon={ChevronRight}
          label={`Next ${span}`}
          onClick={() => filter.choose({ date: next })}
        />
      </div>
      <Loaded query={days} failure="Failed to fetch the calendar">
        {({ items }) => (
          <>
            <ol className={styles.days} aria-label="Days" onKeyDown={moveAmongDays}>
              {items.map((day) => (
                <CalendarDay
                  key={day.date}
                  day={day}
                  isToday={day.date === today}
                  isOutside={span === 'month' && firstOfMonth(day.date) !== firstOfMonth(date)}
                  listAddress={filter.addressWith({
                    view: 'list',
                    state,
                    from: day.date,
                    to: day.date,
                    date: '',
                    direction: 'asc',
                  })}
                />
              ))}
            </ol>
            {items.every(({ count }) => count === 0) && (
              <p className={styles.nothing}>Nothing is due or leaves in this {span}.</p>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
