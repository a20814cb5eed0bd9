import { englishLocale } from '@chalkpost/ui';

// A date alone is read as midnight in UTC, and is already the teacher's.
const format = new Intl.DateTimeFormat(englishLocale(), { timeZone: 'UTC', day: 'numeric', month: 'short' });

export function weekName(monday: string): string {
  return format.format(new Date(monday));
}
