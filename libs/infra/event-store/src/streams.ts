import { isOutage } from '@chalkpost/database';
import { Refusal, toIso, TooLarge, type Fact, type StreamKind } from '@chalkpost/rules';
import { Queues, StoreUnavailable, type Clock } from '@chalkpost/runtime';
import type { Codec } from './envelope/codec';
import { streamName, type Envelope, type Origin } from './envelope/envelope';
import {
  bytesOf,
  MAX_APPEND_BYTES,
  RevisionConflict,
  type EventLog,
  type Position,
  type SealedEvent,
} from './event-log';
import { FoldedStreams, type Folded } from './folded-streams';
import type { Erased } from './keys/key-ring';

/** A pure function of the state and the time. */
export type Decide<State, Event> = (state: State, now: number) => Event[];

/** It may read other streams, or have effects of its own. */
export type DecideAtHead<State, Event> = (state: State, now: number) => Event[] | Promise<Event[]>;

export type Appended<Event> = Event &
  Pick<Envelope, 'id' | 'stream' | 'teacher' | 'correlationId' | 'occurredAt'>;

export interface Outcome<Event> {
  /** What was appended. Empty if this is a retry of a command that has already succeeded. */
  events: Appended<Event>[];
  /** Queries reflect the command once the projector has reached this position. */
  position: Position;
}

interface Command<State, Event extends Fact> {
  kind: StreamKind<State, Event>;
  id: string;
  origin: Origin;
  decide: DecideAtHead<State, Event>;
  mayUseCache: boolean;
}

interface Decision<Event> {
  /** The state that the events were decided on. */
  folded: Folded<unknown>;
  events: Event[];
  now: number;
}

/** Every conflict means that another process has succeeded, so only extreme contention could use these up. */
const MOST_CONFLICTS = 200;

/** The write side's whole view of the log: read a stream, decide, append. */
export class Streams {
  private readonly folded: FoldedStreams;
  private readonly queues = new Queues();
  private lastOutage: unknown;

  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
    private readonly clock: Clock,
  ) {
    this.folded = new FoldedStreams(log, codec);
  }

  /**
   * To save a read, `decide` may first be run on cached state, and then again on the stream's head. So it must be
   * pure, and set no outer variable. The append's expected revision catches a stale cache.
   */
  execute<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    origin: Origin,
    decide: Decide<State, NoInfer<Event>>,
  ): Promise<Outcome<Event>> {
    return this.run({ kind, id, origin, decide, mayUseCache: true });
  }

  /** Like `execute`, but always reads the stream to its head first. `decide` runs again only after a conflict. */
  executeAtHead<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    origin: Origin,
    decide: DecideAtHead<State, NoInfer<Event>>,
  ): Promise<Outcome<Event>> {
    return this.run({ kind, id, origin, decide, mayUseCache: false });
  }

  /**
   * The state at the stream's head. For any other workspace, and once its account is deleted, the stream
   * reads as empty.
   */
  async read<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    teacher: string,
  ): Promise<State> {
    const { state, owner } = await this.folded.readToHead(kind, id);
    return owner === teacher ? state : kind.initial;
  }

  /** For callers who hold a signed link and no sign-in. */
  async ownerOf<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<string | undefined> {
    return (await this.folded.readToHead(kind, id)).owner;
  }

  /** Drops the cached states that may hold the erased text, or all of them. */
  forget(erased: Erased = {}): void {
    this.folded.forget(erased);
  }

  /** Commands on one stream run one at a time in this process, and decide again if another process wrote first. */
  private run<State, Event extends Fact>(command: Command<State, Event>): Promise<Outcome<Event>> {
    const { kind, id, origin, mayUseCache } = command;
    const outageBefore = this.lastOutage;
    return this.queues.run(streamName(kind, id), async () => {
      // Otherwise each command in the queue would wait out its own deadline, one after another.
      if (this.lastOutage !== outageBefore) throw new StoreUnavailable('The event log', this.lastOutage);
      for (let conflicts = 0; ; conflicts++) {
        try {
          const guessed = mayUseCache && conflicts === 0 ? await this.decideOnGuess(command) : undefined;
          const decision = guessed ?? (await this.decideOn(await this.folded.readToHead(kind, id), command));
          return await this.append(decision, origin);
        } catch (error) {
          if (isOutage(error)) this.lastOutage = error;
          if (!(error instanceof RevisionConflict)) throw error;
          if (conflicts === MOST_CONFLICTS) throw new StoreUnavailable('The event log', error);
        }
      }
    });
  }

  /**
   * The last writer usually writes next, and can skip the read: the append fails if the cached state was
   * stale. A refusal or an empty decision appends nothing and so is not checked, which is why it is discarded
   * here.
   */
  private async decideOnGuess<State, Event extends Fact>(
    command: Command<State, Event>,
  ): Promise<Decision<Event> | undefined> {
    const guess = await this.folded.guessHead(command.kind, command.id);
    const decision = guess && (await this.decideOn(guess, command).catch(() => undefined));
    return decision?.events.length ? decision : undefined;
  }

  private async decideOn<State, Event extends Fact>(
    folded: Folded<State>,
    { kind, origin, decide }: Command<State, Event>,
  ): Promise<Decision<Event>> {
    await this.codec.refuseDeleted(origin.workspace, folded.stream);
    const now = this.clock.now();
    if (isRepeat(folded, origin)) return { folded, events: [], now };

    const foreign = folded.revision >= 0 && folded.owner !== origin.workspace;
    const events = await decide(foreign ? kind.initial : folded.state, now);
    if (foreign) throw new Error(`A rule took a command on another teacher's stream, ${folded.stream}`);
    return { folded, events, now };
  }

  private async append<Event extends Fact>(
    { folded, events, now }: Decision<Event>,
    origin: Origin,
  ): Promise<Outcome<Event>> {
    // The account may have been deleted while a slow rule ran, such as one that calls Stripe.
    await this.codec.refuseDeleted(origin.workspace, folded.stream);
    const occurredAt = toIso(now);
    const sealed = await this.codec.seal(events, folded, origin, occurredAt);
    const [first, ...rest] = sealed;
    if (!first) return { events: [], position: folded.position };
    refuseOversized(sealed);
    const position = await this.log.append([first, ...rest]);
    this.folded.noteAppend(folded.stream, sealed, position);

    const shared = {
      stream: folded.stream,
      teacher: origin.workspace,
      correlationId: origin.correlationId,
      occurredAt,
    };
    return {
      events: sealed.map(({ id }, index) => ({ ...(events[index] as Event), ...shared, id })),
      position,
    };
  }
}

function isRepeat({ repeatable }: Folded<unknown>, { commandId, requestDigest }: Origin): boolean {
  const earlier = repeatable.get(commandId);
  if (earlier === undefined) return false;
  if (earlier === requestDigest) return true;
  throw new Refusal(
    'idempotency-key-reused',
    'This Idempotency-Key was already used with another request body',
  );
}

function refuseOversized(events: SealedEvent[]): void {
  const bytes = events.reduce((sum, event) => sum + bytesOf(event), 0);
  if (bytes > MAX_APPEND_BYTES)
    throw new TooLarge('One change can take at most 1 MiB to store. Make it in parts.');
}
