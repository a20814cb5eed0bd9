import type { Logged } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';
import type { Changes } from './changes';

/** The event, and the id in its stream's name. */
export type Projected<Event extends Fact> = Logged<Event> & { streamId: string };

/**
 * Some read tables and the projection that fills them. A projection reads nothing but its event,
 * which makes it deterministic and lets a batch be written in a few statements. No table has a
 * constraint beyond its key, so that no accepted event can stop the projector. Every table has a `teacher`
 * column, and one that holds a person's text drops it on `PersonErased`.
 */
export interface Projection<Event extends Fact = Fact> {
  /** Run with the read schema as the search path. */
  statements: string[];
  /** It is also given the events of the streams that outlive their account. No other projection is. */
  outlivesAccount?: true;
  /** It is given events of every type, and must ignore those that are not in `Event`. */
  project(event: Projected<Event>, rows: Changes): void;
}
