import { counted } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { stepNouns, type StepKind } from '@chalkpost/kernel';
import { countAll, findRows, latest, notNull, type Page, type Paging } from '@chalkpost/projections';
import { Invalid, storable, type Access } from '@chalkpost/rules';
import { groupBy } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { auditReads } from '../read-schema';
import { listPlaces, placesAt, stepsBetween, type HistoryFilter, type Place } from './history-queries';

/** The steps between two events that History shows. */
export interface Fold {
  /** Lists the steps, as the parameter `fold`. */
  id: string;
  count: number;
  summary: string;
  lastAt: Date;
}

export interface Line extends Place {
  /** If it is there, the line stands for all these steps, and its event is the first of them. */
  folded?: Fold;
}

interface Counted {
  gap: number;
  step: StepKind;
  count: number;
  first: string;
  last: string;
  lastAt: Date;
}

/**
 * A page of acts and failures, each below the steps that followed it, so that no fold is split between pages.
 * Only the steps within the page are counted.
 */
export async function listLines(
  db: Sql,
  access: Access,
  filter: HistoryFilter & Paging,
): Promise<Page<Line>> {
  const { items, nextCursor } = await listPlaces(db, access, { ...filter, withoutSteps: true }, 'desc');
  const bounds = items.map(({ position }) => position).toReversed();
  const steps = stepsBetween(access, filter, {
    after: nextCursor ? bounds[0] : undefined,
    before: filter.cursor && Buffer.from(filter.cursor, 'base64url').toString(),
  });
  const query = auditReads
    .selectFrom(steps.as('s'))
    .select((eb) => [
      sql<number>`width_bucket(${eb.ref('position')}, ${bounds}::text[])`.as('gap'),
      sql<StepKind>`${eb.ref('step')}`.as('step'),
      countAll.as('count'),
      eb.fn.min('position').as('first'),
      eb.fn.max('position').as('last'),
      notNull(latest(eb.ref('occurredAt'))).as('lastAt'),
    ])
    .groupBy(['gap', 'step']);
  const gaps = groupBy(await findRows(db, query), ({ gap }) => gap);
  const folds = new Map([...gaps.values()].map(toFold));
  const firsts = await placesAt(db, access, [...folds.keys()]);
  const lines = [...items, ...firsts.map((place) => ({ ...place, folded: folds.get(place.position) }))];
  return { items: lines.sort((one, other) => (one.position < other.position ? 1 : -1)), nextCursor };
}

export function readFold(id: string): NonNullable<HistoryFilter['steps']> {
  const [first, last, ...more] = storable(Buffer.from(id, 'base64url').toString()).split(' ');
  if (!first || !last || more.length > 0) throw new Invalid('fold must be the id of a fold from this list');
  return { first, last };
}

function toFold(rows: Counted[]): [first: string, Fold] {
  const positions = rows.flatMap(({ first, last }) => [first, last]).sort();
  const [first = '', last] = [positions[0], positions.at(-1)];
  const order = Object.keys(stepNouns);
  const summary = rows
    .toSorted((one, other) => order.indexOf(one.step) - order.indexOf(other.step))
    .map(({ step, count }) => counted(count, stepNouns[step][0], stepNouns[step][1]))
    .join(', ');
  const fold = {
    id: Buffer.from(`${first} ${last}`).toString('base64url'),
    count: rows.reduce((sum, { count }) => sum + count, 0),
    summary,
    lastAt: new Date(Math.max(...rows.map(({ lastAt }) => Number(lastAt)))),
  };
  return [first, fold];
}
