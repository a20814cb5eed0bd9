import type { Totals } from '@chalkpost/backup';
import { formatCount } from '@chalkpost/domain';

export function describeTotals({ events, files }: Totals): string {
  const counted = (count: number, noun: string): string =>
    `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
  return `${counted(events, 'event')} and ${counted(files, 'file')}`;
}
