import type { DomainEvent } from '@chalkpost/domain';
import type { Logged } from '@chalkpost/event-store';
import type { Changes } from './changes';

export interface Table<Row> {
  name: string;
  key: (keyof Row & string)[];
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
