import type { Fact, StreamKind } from '@chalkpost/domain';
import { Map } from 'immutable';
import { LRUCache } from 'lru-cache';
import type { Codec, Tip } from './envelope/codec';
import { streamName } from './envelope/envelope';
import { checkLink, NO_HASH } from './envelope/hash-chain';
import { START, type EventLog, type Position, type StoredEvent } from './event-log';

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
    let folded = (this.cache.get(stream) as Folded<State> | undefined) ?? empty(stream, kind.initial);
    for (let more = true; more;) {
      const events = await this.log.readStream(stream, folded.revision + 1, PAGE);
      folded = await this.fold(kind, folded, events);
      more = events.length === PAGE;
    }
    const newest = folded.revision > (this.cache.peek(stream)?.revision ?? -1);
    if (newest && forgettings === this.forgettings) this.cache.set(stream, folded);
    return folded;
  }

  forget(): void {
    this.forgettings++;
    this.cache.clear();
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
