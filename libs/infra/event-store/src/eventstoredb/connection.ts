import { setTimeout } from 'node:timers/promises';
import { CannotStart } from '@chalkpost/runtime';
import type { BaseOptions, EndPoint, EventStoreDBClient } from '@eventstore/db-client';
import { parseAddress, type Address } from './address';
import { unavailable, diagnose } from './faults';
import { Link, type ClientClass } from './link';
import { Watchdog } from './watchdog';

export interface Attempt {
  client: EventStoreDBClient;
  options: BaseOptions;
  /** Whether an earlier attempt of this call may have had its effect. */
  repeated: boolean;
  /** Call this when data arrives. It restarts the deadline. */
  onData: () => void;
  /** Aborts if this attempt fails or is given up. */
  abandoned: AbortSignal;
  /** Aborts when the client is replaced or closed. */
  retired: AbortSignal;
}

export interface Caller {
  call<Result>(work: (attempt: Attempt) => Promise<Result>): Promise<Result>;
}

/** How long a call waits without a response, over all its attempts. */
const INACTIVITY_TIMEOUT = 3_000;
/** The server's own timeout for a write. The remaining time is for a second attempt on a new socket. */
const LONGEST_ATTEMPT = 2_000;
const SHORTEST_ATTEMPT = 100;
/** The backoff before each retry. */
const PAUSES = [0, 50, 100, 200, 400, 800];

/** Adds a deadline, retries and leader discovery to every call. It uses one client at a time. */
export class Connection {
  /** Goes up whenever the next call may reach another server than the last did. */
  count = 0;
  /** Each attempt waits for this, and its call fails with it. */
  precondition?: () => Promise<void>;
  /** The same connection, for the calls that `precondition` itself makes. */
  readonly unchecked: Caller = { call: (work) => this.retry(work) };
  private link: Link;
  private readonly underWay = new Set<Watchdog>();
  private closed = false;

  static async open(url: string): Promise<Connection> {
    const address = parseAddress(url);
    const { EventStoreDBClient } = await import('@eventstore/db-client');
    try {
      return new Connection(EventStoreDBClient, address);
    } catch (error) {
      throw new CannotStart(`EVENTSTORE_URL has an option that cannot be used: ${(error as Error).message}`);
    }
  }

  private constructor(
    private readonly Client: ClientClass,
    private readonly address: Address,
  ) {
    this.link = new Link(Client, address, () => this.count++);
  }

  /** `work` may be run several times, so it must be safe to repeat. */
  call<Result>(work: (attempt: Attempt) => Promise<Result>): Promise<Result> {
    return this.retry(work, this.precondition);
  }

  close(): void {
    this.closed = true;
    for (const watchdog of this.underWay) watchdog.abort(closing());
    this.link.retire();
  }

  private async retry<Result>(
    work: (attempt: Attempt) => Promise<Result>,
    precondition?: () => Promise<void>,
  ): Promise<Result> {
    let giveUpAt = performance.now() + INACTIVITY_TIMEOUT;
    const onData = (): void => void (giveUpAt = performance.now() + INACTIVITY_TIMEOUT);
    let unreachable = 0;

    for (let attempts = 0; ; attempts++) {
      if (precondition) {
        const since = performance.now();
        await precondition();
        // The precondition has had a response from the server, or needed none, so its time does not count as
        // silence.
        giveUpAt += performance.now() - since;
      }
      if (this.closed) throw unavailable(closing(), false);
      const { link } = this;
      try {
        return await this.attempt(link, work, giveUpAt - performance.now(), attempts > 0, onData);
      } catch (error) {
        const fault = diagnose(error);
        if (fault.kind === 'final' && !this.closed) {
          // A certificate may be renewed or the server fixed, and the old channel would be slow to notice.
          if (fault.error !== error) this.replace(link);
          throw fault.error;
        }
        this.replace(link, fault.kind === 'not-leader' ? fault.leader : undefined);
        // The first refusal may be stale, or come from a node that is no longer the leader.
        if (fault.kind === 'unreachable') unreachable++;
        const pause = PAUSES[attempts] ?? Infinity;
        if (unreachable === 2 || performance.now() + pause + SHORTEST_ATTEMPT > giveUpAt)
          throw unavailable(error, this.address.options.includes('tls=false'));
        await setTimeout(pause);
      }
    }
  }

  private async attempt<Result>(
    { client, retired }: Link,
    work: (attempt: Attempt) => Promise<Result>,
    timeLeft: number,
    repeated: boolean,
    onHeard: () => void,
  ): Promise<Result> {
    const deadline = Math.max(SHORTEST_ATTEMPT, Math.min(timeLeft, LONGEST_ATTEMPT));
    const watchdog = new Watchdog();
    watchdog.allow(deadline);
    this.underWay.add(watchdog);
    const onData = (): void => {
      if (!this.underWay.has(watchdog)) return;
      watchdog.allow(LONGEST_ATTEMPT);
      onHeard();
    };
    // A follower node may lag, and decisions and checkpoints must be based on the current log.
    const options = { requiresLeader: true, credentials: this.address.credentials, deadline };
    try {
      return await watchdog.guard(
        work({ client, options, repeated, onData, abandoned: watchdog.signal, retired }),
      );
    } catch (error) {
      watchdog.abort(error);
      throw error;
    } finally {
      watchdog.stop();
      this.underWay.delete(watchdog);
    }
  }

  /** Of the many calls that fail on one link, the first replaces it. */
  private replace(failed: Link, leader?: EndPoint): void {
    if (this.closed || failed !== this.link) return;
    const redirect = leader && { discover: false, hosts: `${leader.address}:${leader.port}` };
    this.link = new Link(this.Client, { ...this.address, ...redirect }, () => this.count++);
    this.count++;
    failed.retire();
  }
}

function closing(): Error {
  return new Error('The connection has been closed');
}
