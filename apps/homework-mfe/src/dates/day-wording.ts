import { englishLocale } from '@chalkpost/ui';

/** Such as "Mon, Mar 15, 2027". */
export function describeDay(date: string, { year = true } = {}): string {
  return formatDate(date, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year: year ? 'numeric' : undefined,
  });
}

export function formatDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T00:00Z`).toLocaleDateString(englishLocale(), { ...style, timeZone: 'UTC' });
}
