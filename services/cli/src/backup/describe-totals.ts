import type { Totals } from '@chalkpost/backup';
import { counted } from '@chalkpost/contract';

export function describeTotals({ events, files }: Totals): string {
  return `${counted(events, 'event')} and ${counted(files, 'file')}`;
}
