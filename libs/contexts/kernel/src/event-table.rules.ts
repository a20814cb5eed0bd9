import type { EventDefinition, Fact, StreamDefinition, StreamKind } from '@chalkpost/rules';
import type { Activity } from './activity.rules';
import type { EventKind } from './event-kinds.rules';
import { Phrases } from './phrases.rules';

/** All that Chalkpost does with one type of event, apart from folding and projecting it. */
export interface EventEntry<Event extends Fact = Fact, Job extends string = string> extends EventDefinition<
  Event,
  Job
> {
  /** Names the type in History's filter. */
  label: string;
  /** Whether it is a person's act, a failure that needs the teacher, or a step of Chalkpost's own. */
  kind: EventKind | KindOf<Event>;
  /** Its sentence in History. That of an act begins with whoever did it. */
  history(event: Event, say: Phrases): string;
  /** Null if the Activity feed leaves it out. */
  activity: Activity<Event> | null;
  /** History and exports show that it happened, and none of its text. */
  isWithheld?: true;
}

/** Taken from a method, so that an entry for one event counts as an entry for any, as it does with `history`. */
type KindOf<Event> = { of(event: Event & { actor: string }): EventKind }['of'];

/** One entry for each of a stream's events. An event that lacks one does not compile. */
export type EventTable<Event extends Fact, Job extends string = never> = {
  [Type in Event['type']]: EventEntry<Event & { type: Type }, Job>;
};

/** The table of a stream whose due times are in the calendar feed. */
export type CalendarEventTable<Event extends Fact, Job extends string = never> = {
  [Type in Event['type']]: EventEntry<Event & { type: Type }, Job> & CalendarEntry<Event & { type: Type }>;
};

export interface CalendarEntry<Event = Fact> {
  /** The event moves, renames, cancels or restores a due time, so calendars must replace their copy of it. */
  changesCalendar: boolean | ((event: Event) => boolean);
}

/** Those of a stream's events whose entry in its table names this job. */
export type Bringing<Event extends Fact, Table extends Record<string, { jobs: string[] }>, Job> = {
  [Type in keyof Table]: Job extends Table[Type]['jobs'][number] ? Event & { type: Type } : never;
}[keyof Table];

/** Pairs a kind of stream with its table, for a context's `streams`. */
export function withTable<State, Event extends Fact>(
  kind: StreamKind<State, Event>,
  events: NoInfer<EventTable<Event, string>>,
): StreamDefinition<EventEntry> {
  return { kind, events };
}
