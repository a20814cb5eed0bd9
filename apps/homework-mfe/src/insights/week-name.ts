import { formatDate } from '@chalkpost/contract';

export function weekName(monday: string): string {
  return formatDate(monday, { year: false });
}
