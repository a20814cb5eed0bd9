import { FIRST_DATE, isDate, wallTime } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { useSearchParams } from 'react-router';
import { useMinute } from '../wording/minute-clock';
import { presetsOn, type Days, type Preset } from './presets';

export interface DateRange extends Days {
  presets: Preset[];
  /** The one that these days amount to, if any. */
  preset?: Preset;
  isBackwards: boolean;
  choose: (range: Omit<Preset, 'label'>) => void;
}

/**
 * Kept in the URL as `weeks`, or as `from` and `to`. With none of them, it is the last `usualWeeks`, or else all time.
 * A change turns to the first `page`.
 */
export function useDateRange(usualWeeks?: Preset['weeks']): DateRange {
  const { timeZone } = useShell().session;
  const presets = presetsOn(wallTime(useMinute(), timeZone).date, timeZone);
  const [params, setParams] = useSearchParams();
  const [first, to] = ['from', 'to'].map((name) => [params.get(name) ?? ''].find(isDate));
  const from = first === FIRST_DATE ? undefined : first;
  const ofWeeks = (count?: number) => presets.find(({ weeks }) => weeks && weeks === count);
  const preset =
    ((first ?? to) ? undefined : (ofWeeks(Number(params.get('weeks'))) ?? ofWeeks(usualWeeks))) ??
    presets.find((other) => !other.weeks && other.from === from && other.to === to);

  function choose({ weeks, from, to }: Omit<Preset, 'label'>) {
    const values = weeks
      ? { weeks: weeks === usualWeeks ? undefined : String(weeks) }
      : { from: from ?? (usualWeeks && !to ? FIRST_DATE : undefined), to };
    const next = new URLSearchParams(params);
    for (const name of ['weeks', 'from', 'to', 'page']) next.delete(name);
    for (const [name, value] of Object.entries(values)) if (value) next.set(name, value);
    setParams(next, { replace: true });
  }

  const days = preset ?? { from, to };
  return {
    from: days.from,
    to: days.to,
    presets,
    preset,
    isBackwards: Boolean(from && to && from > to),
    choose,
  };
}
