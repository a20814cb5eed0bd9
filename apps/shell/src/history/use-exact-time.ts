import { useShell } from '@chalkpost/shell-contract';
import { englishLocale } from '@chalkpost/ui';
import { useMemo } from 'react';

/** To the second, in the teacher's zone. */
export function useExactTime(): (time: string | number) => string {
  const { timeZone } = useShell().session;
  return useMemo(() => {
    const style = { timeZone, dateStyle: 'medium', timeStyle: 'medium' } as const;
    const format = new Intl.DateTimeFormat(englishLocale(), style);
    return (time) => format.format(new Date(time));
  }, [timeZone]);
}
