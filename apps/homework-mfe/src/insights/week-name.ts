import { formatDate } from '../dates/day-wording';

export function weekName(monday: string): string {
  return formatDate(monday, { day: 'numeric', month: 'short' });
}
