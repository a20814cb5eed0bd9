import type { Fact, StreamKind } from '@chalkpost/domain';
import { Map } from 'immutable';
import { LRUCache } from 'lru-cache';
import type { Codec, Tip } from './envelope/codec';
import { streamName } from './envelope/envelope';
import { checkLink, NO_HASH } from './envelope/hash-chain';
import {
  bytesOf,
  START,
  type EventLog,
  type Position,
  type SealedEvent,
  type StoredEvent,
} from './event-log';

export interface Folded<State> extends Tip {
  state: State;
  position: Position;
  /** The teacher of the first event, until their account is deleted. */
  owner?: string;
  /** The request digest of each command that a caller may repeat, by command id. */
  repeatable: Map<string, string>;
  /** Stored size, as a stand-in for the memory that the state takes. */
  bytes: number;
}

const PAGE = 500;
const CACHE_BYTES = 256 * 1024 * 1024;

/** Each stream's state, kept in a bounded cache so that a long stream costs only its new events. */
export class FoldedStreams {
  private readonly cache = new LRUCache<string, Folded<unknown>>({
    max: 10_000,
    maxSize: CACHE_BYTES,
    // The longest streams are the ones that most need to stay.
    sizeCalculation: ({ bytes }) => Math.min(bytes + 1, CACHE_BYTES / 8),
  });
  /** This process's last append to each stream. Most streams are not needed again soon, so it is not folded yet. */
  private readonly appended = new LRUCache<string, StoredEvent[]>({
    max: 1_000,
    maxSize: CACHE_BYTES / 16,
    sizeCalculation: (events) => events.reduce((sum, event) => sum + bytesOf(event), 0),
  });
  private forgettings = 0;

  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
  ) {}

  /** Always asks the log for newer events, since another process may have written some. */
  async readToHead<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Folded<State>> {
    const stream = streamName(kind, id);
    const forgettings = this.forgettings;
    let folded = this.known(kind, stream);
    for (let more = true; more;) {
      const events = await this.log.readStream(stream, folded.revision + 1, PAGE);
      folded = await this.fold(kind, folded, events);
      more = events.length === PAGE;
    }
    return this.keep(folded, forgettings);
  }

  /** The events take the position of their append, which is the last one's. */
  noteAppend(stream: string, events: SealedEvent[], position: Position): void {
    this.appended.set(
      stream,
      events.map((event) => ({ position, ...event })),
    );
  }

  /** Without asking the log: the state, if the last event that this process knows of is its own. */
  async guessHead<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Folded<State> | undefined> {
    const stream = streamName(kind, id);
    const forgettings = this.forgettings;
    const known = this.known(kind, stream);
    const own = this.appended.get(stream) ?? [];
    if (own.at(-1)?.revision === known.revision) return known;
    if (own[0]?.revision !== known.revision + 1) return undefined;
    return this.keep(await this.fold(kind, known, own), forgettings);
  }

  forget(): void {
    this.forgettings++;
    this.cache.clear();
  }

  private known<State>({ initial }: { initial: State }, stream: string): Folded<State> {
    return (this.cache.get(stream) as Folded<State> | undefined) ?? empty(stream, initial);
  }

  /** What was decrypted before an erasure must not come back into the cache after it. */
  private keep<State>(folded: Folded<State>, forgettingsBefore: number): Folded<State> {
    const newest = folded.revision > (this.cache.peek(folded.stream)?.revision ?? -1);
    if (newest && forgettingsBefore === this.forgettings) this.cache.set(folded.stream, folded);
    return folded;
  }

  private async fold<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    start: Folded<State>,
    stored: StoredEvent[],
  ): Promise<Folded<State>> {
    const folded = { ...start };
    for (const event of stored) {
      checkLink(folded.hash, event);
      folded.hash = event.hash;
      folded.bytes += event.body.length;
      folded.revision = event.revision;
      folded.position = event.position;
    }
    const events = await this.codec.open<Event>(stored);
    const isDeleted = events.length < stored.length || (start.revision >= 0 && !start.owner);
    if (isDeleted) return { ...folded, state: kind.initial, owner: undefined, repeatable: Map() };
    for (const event of events) {
      folded.state = kind.evolve(folded.state, event);
      folded.owner ??= event.teacher;
      if (event.requestDigest)
        folded.repeatable = folded.repeatable.set(event.commandId, event.requestDigest);
    }
    return folded;
  }
}

function empty<State>(stream: string, state: State): Folded<State> {
  return { stream, state, revision: -1, hash: NO_HASH, position: START, repeatable: Map(), bytes: 0 };
}
