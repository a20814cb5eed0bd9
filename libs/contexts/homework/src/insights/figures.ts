import { countWhere, is } from '@chalkpost/projections';
import type { AliasedExpression, Expression } from 'kysely';

export interface Outcomes {
  onTime: number;
  late: number;
  tickedOff: number;
  missing: number;
}

export interface Figures extends Outcomes {
  owed: number;
  completion: number | null;
  punctuality: number | null;
}

export type WorkOutcome = 'on-time' | 'late' | 'ticked-off' | 'missing';

type OutcomeCount = { [Name in keyof Outcomes]: AliasedExpression<number, Name> }[keyof Outcomes];

export function outcomeCounts(outcome: Expression<WorkOutcome>): OutcomeCount[] {
  return [
    countWhere(is(outcome, 'on-time')).as('onTime'),
    countWhere(is(outcome, 'late')).as('late'),
    countWhere(is(outcome, 'ticked-off')).as('tickedOff'),
    countWhere(is(outcome, 'missing')).as('missing'),
  ];
}

/** Nobody knows when work that was ticked off came in, so it is complete but neither on time nor late. */
export function withFigures<Row extends Outcomes>(row: Row): Row & Figures {
  const { onTime, late, tickedOff, missing } = row;
  const owed = onTime + late + tickedOff + missing;
  return {
    ...row,
    owed,
    completion: percent(owed - missing, owed),
    punctuality: percent(onTime, onTime + late),
  };
}

export function sumOf(rows: Outcomes[]): Outcomes {
  const sum = (outcome: keyof Outcomes): number => rows.reduce((total, row) => total + row[outcome], 0);
  return { onTime: sum('onTime'), late: sum('late'), tickedOff: sum('tickedOff'), missing: sum('missing') };
}

/** 100 means all and 0 means none, so nothing is rounded to either. */
function percent(part: number, whole: number): number | null {
  if (whole === 0) return null;
  const rounded = Math.round((100 * part) / whole);
  return part === 0 || part === whole ? rounded : Math.min(99, Math.max(1, rounded));
}
