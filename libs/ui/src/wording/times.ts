import { useShell } from '@chalkpost/shell-contract';
import { useMemo } from 'react';
import { useMinute } from './minute-clock';
import { relativeTime } from './relative-time';

interface Times {
  date: (time: string) => string;
  dateTime: (time: string) => string;
  /** Such as "5m ago" or "in 3d". */
  relative: (time: string) => string;
}

const formats = new Map<string, Record<'date' | 'dateTime', Intl.DateTimeFormat>>();

/** Words for times, in the teacher's zone. */
export function useTimes(): Times {
  const { timeZone } = useShell().session;
  const minute = useMinute();
  return useMemo(() => {
    const { date, dateTime } = formatsIn(timeZone);
    return {
      date: (time) => date.format(new Date(time)),
      dateTime: (time) => dateTime.format(new Date(time)),
      relative: (time) => relativeTime(Date.parse(time) - Math.max(minute, Date.now())),
    };
  }, [timeZone, minute]);
}

// A formatter is slow to make, and a long list asks for one in every row.
function formatsIn(timeZone: string) {
  const locale = navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? 'en';
  const known = formats.get(timeZone) ?? {
    date: new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium' }),
    dateTime: new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' }),
  };
  formats.set(timeZone, known);
  return known;
}
