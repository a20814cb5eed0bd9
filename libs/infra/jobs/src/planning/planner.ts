import type { Logged } from '@chalkpost/event-store';
import type { Fact } from '@chalkpost/rules';
import type { Background } from '@chalkpost/runtime';
import type { PlannedJob } from '../queue/job';

/**
 * Turns the events whose table entry names it into jobs. Events may come late, twice or out of order, so a planner
 * works from the streams as they now stand.
 */
export interface Planner<Event extends Fact = Fact> {
  /**
   * The planner is given only a batch's first event of each type in each stream, which saves reading the
   * others.
   */
  readonly needsOnlyFirst?: true;
  plan(events: Logged<Event>[]): PlannedJob[] | Promise<PlannedJob[]>;
  /**
   * Called after the clock was set back. Returns the jobs that may have been dropped as too late. The read
   * tables are up to date.
   */
  replan?(): Promise<PlannedJob[]>;
}

/** By the names that the tables of events use. */
export class Planners extends Map<string, Planner> {}

/** Work that a notifier runs at start-up. The returned loops are stopped at shutdown. */
export interface StartUp {
  start(): Promise<Background[]>;
}
