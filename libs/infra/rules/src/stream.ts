/**
 * A fact. `data` holds only ids, times and fixed words. Whatever somebody typed goes in `personal`
 * if it is about the person `data.personId`, and otherwise in `text`: the store encrypts both.
 */
export interface Fact {
  type: string;
  data: object;
  text?: object;
  /** Null once the person has been erased. */
  personal?: object | null;
}

/** A fact as the log gives it back. */
export type Recorded<Event extends Fact> = Event & { revision: number; occurredAt: string };

export interface StreamKind<State, Event extends Fact> {
  name: string;
  /** Its events stay readable after their account is deleted, so they must hold no text. */
  outlivesAccount?: true;
  initial: State;
  evolve: (state: State, event: Recorded<Event>) => State;
}
