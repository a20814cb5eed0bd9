import type { DomainEvent } from '@chalkpost/domain';
import type { Logged } from '@chalkpost/event-store';
import type { RawBuilder } from 'kysely';
import type { Changes } from './changes';

export interface Table<Row> {
  name: string;
  key: (keyof Row & string)[];
  sums?: Sums;
}

/**
 * Running sums over a table. The rows that a batch changes are taken out of them before it, and put back after.
 * So a change to what counts must pick its rows by at least one column of the key.
 */
export interface Sums {
  /** The columns that count, beside the key. */
  of: string[];
  add(rows: RawBuilder<unknown>, sign: 1 | -1, schema: string): RawBuilder<unknown>;
}

/** The event, and the id in its stream's name. */
export type Projected = Logged<DomainEvent> & { streamId: string };

/**
 * Some read tables and the projection that fills them. A projection reads nothing but its event,
 * which makes it deterministic and lets a batch be written in a few statements. No table has a
 * constraint beyond its key, so that no accepted event can stop the projector. Every table has a `teacher`
 * column, and one that holds a person's text drops it on `PersonErased`.
 */
export interface ReadModel {
  /** Run with the read schema as the search path. */
  statements: string[];
  project(event: Projected, rows: Changes): void;
}
