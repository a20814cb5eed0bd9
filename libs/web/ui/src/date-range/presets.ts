import { addDays, insightPeriods, mondayOf } from '@chalkpost/contract';

/** Without an end, it is open on that side. */
export interface Days {
  from?: string;
  to?: string;
}

export interface Preset extends Days {
  label: string;
  /** It is the last so many weeks, and moves on with the calendar. */
  weeks?: (typeof insightPeriods)[number];
}

/** The month in which a school year begins, by time zone. Elsewhere it is August. */
const firstMonths: [zones: RegExp, month: string][] = [
  [
    /^Australia\/|^America\/Argentina\/|\/(Auckland|Johannesburg|Nairobi|Singapore|Sao_Paulo|Santiago|Lima|Buenos_Aires)$/,
    '01',
  ],
  [/\/Seoul$/, '03'],
  [/\/(Tokyo|Kolkata|Calcutta)$/, '04'],
];

export function presetsOn(today: string, timeZone: string): Preset[] {
  const month = firstMonths.find(([zones]) => zones.test(timeZone))?.[1] ?? '08';
  const thisYear = Number(today.slice(0, 4)) - (today.slice(5, 7) < month ? 1 : 0);
  const schoolYear = (year: number): Days => ({
    from: `${year}-${month}-01`,
    to: addDays(`${year + 1}-${month}-01`, -1),
  });
  return [
    ...insightPeriods.map((weeks) => ({
      label: `Last ${weeks} weeks`,
      weeks,
      from: addDays(mondayOf(today), -7 * (weeks - 1)),
      to: today,
    })),
    { label: 'This school year', ...schoolYear(thisYear) },
    { label: 'Last school year', ...schoolYear(thisYear - 1) },
    { label: 'All time' },
  ];
}
