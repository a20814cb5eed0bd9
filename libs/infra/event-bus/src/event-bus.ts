import type { SealedEvent, Store } from '@chalkpost/event-store';
import type { Background } from '@chalkpost/runtime';

/** Identifies an event, and holds no personal data. A consumer that needs more reads the event from the log. */
export type EventRef = Pick<SealedEvent, 'stream' | 'revision' | 'type'>;

/**
 * Processes a batch, and returns the step that stores the result, if any. An event may be delivered more than
 * once.
 */
export type Handler = (refs: EventRef[]) => Promise<Store | undefined>;

/** A bus message that can never be processed, however often it is retried. */
export class Unreadable extends Error {}

/** Delivers events to the notifier: each at least once, and those of one stream in order. */
export abstract class EventBus {
  /** The projector's side: publishes the log's events for as long as this process is the leader. */
  abstract relay(isLeading: () => boolean): Promise<Background[]>;

  /** The notifier's side. An event counts as handled only once the handler's step has committed. */
  abstract subscribe(handler: Handler): Promise<Background>;

  /** How many seconds the oldest event that is not yet on the bus has waited. */
  abstract relayLag(): Promise<number>;

  /** How many events the subscriber has yet to handle. */
  abstract backlog(): Promise<number>;

  /** How many messages this process has moved to the dead-letter topic. */
  deadLetters = 0;

  close(): Promise<void> {
    return Promise.resolve();
  }
}
