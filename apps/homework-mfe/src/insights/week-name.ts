import { formatDate } from '../dates/calendar';

export function weekName(monday: string): string {
  return formatDate(monday, { day: 'numeric', month: 'short' });
}
