import {
  formatDate,
  formatDay,
  formatMonth,
  formatRange,
  formatWallTime,
  wallTime,
} from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { useMemo } from 'react';
import { useMinute } from './minute-clock';
import { relativeTime } from './relative-time';

/** A moment, or a calendar date such as `2027-03-15`, which is the same day in every zone. */
type Given = string | null | undefined;

type Wording<Options = never> = (time: Given, options?: Options) => string;

/** A missing time is "-", and an unreadable one "Invalid date". */
interface Times {
  /** "15 Mar 2027" */
  date: Wording<{ year?: boolean }>;
  /** "Mon 15 Mar 2027" */
  day: Wording<{ year?: boolean }>;
  /** "March 2027" */
  month: Wording;
  /** "16:00" */
  time: Wording;
  /** "15 Mar 2027, 16:00" */
  dateTime: Wording<{ seconds?: boolean }>;
  /** "15 – 21 Mar 2027" */
  range: (from: Given, to: Given) => string;
  /** Such as "5m ago" or "in 3d". */
  relative: Wording;
  /** Relative within a day of now, and otherwise the date. */
  display: Wording;
}

const day = 86_400_000;

/** Words for times, in the teacher's zone. */
export function useTimes(): Times {
  const { timeZone } = useShell().session;
  const minute = useMinute();
  return useMemo(() => {
    const wall = (text: string, options?: { seconds?: boolean }) =>
      wallTime(Date.parse(text), text.includes('T') ? timeZone : 'UTC', options);
    const dateOf = (text: string) => wall(text).date;
    const ahead = (text: string) => Date.parse(text) - nowSince(minute);
    return {
      date: wording((text, options) => formatDate(dateOf(text), options)),
      day: wording((text, options) => formatDay(dateOf(text), options)),
      month: wording((text) => formatMonth(dateOf(text))),
      time: wording((text) => wall(text).time),
      dateTime: wording((text, options) => formatWallTime(wall(text, options))),
      range: (from, to) =>
        wording((start) => wording((end) => formatRange(dateOf(start), dateOf(end)))(to))(from),
      relative: wording((text) => relativeTime(ahead(text))),
      display: wording((text) =>
        Math.abs(ahead(text)) > day ? formatDate(dateOf(text)) : relativeTime(ahead(text)),
      ),
    };
  }, [timeZone, minute]);
}

/** `minute` serves only to make the page write its times again. */
function nowSince(minute: number) {
  return Math.max(minute, Date.now());
}

function wording<Options>(word: (text: string, options?: Options) => string): Wording<Options> {
  return (text, options) => {
    if (!text) return '-';
    return Number.isNaN(Date.parse(text)) ? 'Invalid date' : word(text, options);
  };
}
