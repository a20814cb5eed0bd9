import { useShell } from '@chalkpost/shell-contract';
import { useMemo } from 'react';
import { useMinute } from './minute-clock';
import { relativeTime } from './relative-time';

type Wording = (time: string | null | undefined) => string;

/** A missing time is "-", and an unreadable one "Invalid date". */
interface Times {
  date: Wording;
  dateTime: Wording;
  /** Such as "5m ago" or "in 3d". */
  relative: Wording;
  /** Relative within a day of now, and otherwise the date. */
  display: Wording;
}

const day = 86_400_000;

const formats = new Map<string, Record<'date' | 'dateTime', Intl.DateTimeFormat>>();

/** Words for times, in the teacher's zone. */
export function useTimes(): Times {
  const { timeZone } = useShell().session;
  const minute = useMinute();
  return useMemo(() => {
    const { date, dateTime } = formatsIn(timeZone);
    const ahead = (time: number) => time - nowSince(minute);
    return {
      date: wording((time) => date.format(time)),
      dateTime: wording((time) => dateTime.format(time)),
      relative: wording((time) => relativeTime(ahead(time))),
      display: wording((time) =>
        Math.abs(ahead(time)) > day ? date.format(time) : relativeTime(ahead(time)),
      ),
    };
  }, [timeZone, minute]);
}

/** The pages are in English, but a date takes the order that the reader is used to. */
export function englishLocale(): string {
  return navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? 'en';
}

/** `minute` serves only to make the page format its times again. */
function nowSince(minute: number) {
  return Math.max(minute, Date.now());
}

function wording(word: (time: number) => string): Wording {
  return (text) => {
    if (!text) return '-';
    const time = Date.parse(text);
    return Number.isNaN(time) ? 'Invalid date' : word(time);
  };
}

// A formatter is slow to make, and a long list asks for one in every row.
function formatsIn(timeZone: string) {
  const locale = englishLocale();
  const known = formats.get(timeZone) ?? {
    date: new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium' }),
    dateTime: new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium', timeStyle: 'short' }),
  };
  formats.set(timeZone, known);
  return known;
}
