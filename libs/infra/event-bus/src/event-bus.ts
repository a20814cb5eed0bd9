import type { SealedEvent, Store } from '@chalkpost/event-store';
import type { Background } from '@chalkpost/runtime';

/** Names an event, and holds no personal data. Whoever needs more reads the log. */
export type Notice = Pick<SealedEvent, 'stream' | 'revision' | 'type'>;

/** Works out what some notices mean, and answers with the step that stores it, if any. Notices may repeat. */
export type Handler = (notices: Notice[]) => Promise<Store | undefined>;

/** A notice that no retry can make sense of. */
export class Unreadable extends Error {}

/** How the notifier hears of events: every one at least once, and those of one stream in order. */
export abstract class EventBus {
  /** The projector's side: passes the log on, for as long as this process leads. */
  abstract relay(isLeading: () => boolean): Promise<Background[]>;

  /** The notifier's side. A notice counts as handled only once the handler's step has committed. */
  abstract subscribe(handler: Handler): Promise<Background>;

  /** How many seconds the oldest event that is not yet on the bus has waited. */
  abstract relayLag(): Promise<number>;

  /** How many notices wait for the subscriber. */
  abstract backlog(): Promise<number>;

  /** How many messages this process has set aside. */
  deadLetters = 0;

  close(): Promise<void> {
    return Promise.resolve();
  }
}
