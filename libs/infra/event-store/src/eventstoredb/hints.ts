import { setTimeout } from 'node:timers/promises';
import { log } from '@chalkpost/runtime';
import type { Attempt, Connection } from './connection';
import { NoResponse } from './faults';

const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 5_000;

/**
 * One subscription to the end of the log, shared by all listeners. It only tells them to read. No position is
 * taken from it, because the client reports checkpoints and catch-up before it has delivered the earlier
 * events.
 */
export class Hints {
  private readonly listeners: (() => void)[] = [];
  private readonly stopping = new AbortController();
  private firstTry?: Promise<void>;
  private running?: Promise<void>;

  constructor(private readonly connection: Connection) {}

  /** Waits for the first try at subscribing, but does not fail with it. */
  add(listener: () => void): Promise<void> {
    this.listeners.push(listener);
    this.firstTry ??= new Promise((tried) => {
      this.running = this.keepSubscribed(tried);
    });
    return this.firstTry;
  }

  /** Close the connection as well, which is what ends the subscription. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async keepSubscribed(tried: () => void): Promise<void> {
    const { signal } = this.stopping;
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        const { ended } = await this.connection.call((attempt) => this.subscribe(attempt));
        const since = performance.now();
        // Events may have been appended while there was no subscription.
        this.hint();
        tried();
        await ended;
        if (performance.now() - since > LONGEST_PAUSE) failures = 0;
      } catch (err) {
        if (!signal.aborted) log.warn({ err }, 'Cannot subscribe to EventStoreDB, and will try again');
        tried();
      }
      const pause = Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
      await setTimeout(pause, undefined, { signal }).catch(() => undefined);
    }
    tried();
  }

  /** Resolves once the server has confirmed. */
  private subscribe({ client, options, abandoned, retired }: Attempt): Promise<{ ended: Promise<void> }> {
    const subscription = client.subscribeToAll({
      ...options,
      fromPosition: 'end',
      filter: { filterOn: 'eventType', regex: '^[^$].*', checkpointInterval: 1000 },
    });
    return new Promise((resolve, reject) => {
      const ended = new Promise<void>((markEnded) => {
        const end = (error: Error): void => {
          retired.removeEventListener('abort', drop);
          subscription.unsubscribe().catch(() => undefined);
          reject(error);
          markEnded();
        };
        const drop = (): void => end(new NoResponse('The subscription ended before it was confirmed'));
        abandoned.addEventListener('abort', drop);
        retired.addEventListener('abort', drop);
        subscription.on('error', end).on('end', drop);
      });
      subscription.on('confirmation', () => resolve({ ended }));
      subscription.on('data', () => this.hint());
    });
  }

  private hint(): void {
    if (this.stopping.signal.aborted) return;
    for (const listener of this.listeners) {
      try {
        listener();
      } catch (err) {
        log.error({ err }, 'A listener for appends failed');
      }
    }
  }
}
