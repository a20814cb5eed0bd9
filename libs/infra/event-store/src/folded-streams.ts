import { getHeapStatistics } from 'node:v8';
import type { Fact, StreamKind } from '@chalkpost/rules';
import { Map, Set as FixedSet } from 'immutable';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Codec, Tip } from './envelope/codec';
import { streamName } from './envelope/envelope';
import { checkLink, NO_HASH } from './envelope/hash-chain';
import {
  bytesOf,
  isFullPage,
  PAGE_BYTES,
  START,
  type EventLog,
  type Position,
  type SealedEvent,
  type StoredEvent,
} from './event-log';
import type { Erased } from './keys/key-ring';
import { SharedLoads } from './shared-loads';
import { weigh } from './weigh';

export interface Folded<State> extends Tip {
  state: State;
  position: Position;
  /** The teacher of the first event, until their account is deleted. */
  owner?: string;
  /** The people whose text was decrypted to build this state. */
  people: FixedSet<string>;
  /** The request digest of each command that a caller may repeat, by command id. */
  repeatable: Map<string, string>;
  /** The state's size in memory when it was last measured. */
  weight: number;
  /** The stored size of the events since then, as an estimate of how much the state has grown. */
  bytesSince: number;
}

const PAGE = 500;
/**
 * The first pages of many streams are read by one statement, so they are small. Only a few streams at a time
 * read full pages.
 */
const FIRST_PAGE_BYTES = 64 * 1024;
const FULL_PAGES_AT_ONCE = 2;
const MB = 1024 * 1024;
const CACHE_BYTES = Math.min(256 * MB, Math.floor(getHeapStatistics().heap_size_limit / 5));

/** Each stream's state, kept in a bounded cache so that a long stream costs only its new events. */
export class FoldedStreams {
  private readonly cache = new LRUCache<string, Folded<unknown>>({
    max: 10_000,
    maxSize: CACHE_BYTES,
    // The size is capped, since the longest streams are the ones that most need to stay cached.
    sizeCalculation: ({ weight, bytesSince }) =>
      Math.min(weight + bytesSince + 1, Math.floor(CACHE_BYTES / 2)),
  });
  /** This process's last append to each stream. Most streams are not needed again soon, so it is not folded yet. */
  private readonly appended = new LRUCache<string, StoredEvent[]>({
    max: 1_000,
    maxSize: Math.floor(CACHE_BYTES / 16),
    sizeCalculation: (events) => events.reduce((sum, event) => sum + bytesOf(event), 0),
  });
  private readonly loads = new SharedLoads<Folded<unknown>>();
  private readonly inTurn = pLimit(FULL_PAGES_AT_ONCE);
  /** For each fold in progress, the erasures since it began. */
  private readonly overtaking = new Set<Erased[]>();

  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
  ) {}

  /** Always asks the log for newer events, since another process may have written some. */
  readToHead<State, Event extends Fact>(kind: StreamKind<State, Event>, id: string): Promise<Folded<State>> {
    const stream = streamName(kind, id);
    return this.loads.run(stream, () => this.keep(() => this.load(kind, stream))) as Promise<Folded<State>>;
  }

  /** All the events get the position of the append, which is that of its last event. */
  noteAppend(stream: string, events: SealedEvent[], position: Position): void {
    this.appended.set(
      stream,
      events.map((event) => ({ position, ...event })),
    );
  }

  /** Returns the cached state without reading the log, if this process appended the last event that it knows of. */
  async guessHead<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
  ): Promise<Folded<State> | undefined> {
    const stream = streamName(kind, id);
    const known = this.known(kind, stream);
    const own = this.appended.get(stream) ?? [];
    if (own.at(-1)?.revision === known.revision) return known;
    if (own[0]?.revision !== known.revision + 1) return undefined;
    return this.keep(() => this.fold(kind, known, own));
  }

  forget(erased: Erased): void {
    for (const erasures of this.overtaking) erasures.push(erased);
    const concerned = [...this.cache.values()].filter((folded) => concerns(erased, folded));
    for (const { stream } of concerned) this.cache.delete(stream);
  }

  private known<State>({ initial }: { initial: State }, stream: string): Folded<State> {
    return (this.cache.get(stream) as Folded<State> | undefined) ?? empty(stream, initial);
  }

  private async load<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    stream: string,
  ): Promise<Folded<State>> {
    let folded = this.known(kind, stream);
    const foldPage = async (bytes: number): Promise<boolean> => {
      const events = await this.log.readStream(stream, folded.revision + 1, PAGE, bytes);
      if (events.length > 0) folded = await this.fold(kind, folded, events);
      return isFullPage(events, PAGE, bytes);
    };
    let more = await foldPage(FIRST_PAGE_BYTES);
    while (more) more = await this.inTurn(foldPage, PAGE_BYTES);
    return folded;
  }

  /** What was decrypted before an erasure must not come back into the cache after it. */
  private async keep<State>(fold: () => Promise<Folded<State>>): Promise<Folded<State>> {
    const erasures: Erased[] = [];
    this.overtaking.add(erasures);
    try {
      const folded = await fold();
      const newest = folded.revision > (this.cache.peek(folded.stream)?.revision ?? -1);
      if (newest && !erasures.some((erased) => concerns(erased, folded)))
        this.cache.set(folded.stream, weighed(folded));
      return folded;
    } finally {
      this.overtaking.delete(erasures);
    }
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
      folded.bytesSince += event.body.length;
      folded.revision = event.revision;
      folded.position = event.position;
    }
    const events = await this.codec.open<Event>(stored);
    const isDeleted = events.length < stored.length || (start.revision >= 0 && !start.owner);
    if (isDeleted)
      return { ...folded, state: kind.initial, owner: undefined, people: FixedSet(), repeatable: Map() };
    for (const event of events) {
      folded.state = kind.evolve(folded.state, event);
      folded.owner ??= event.teacher;
      if (event.personal) folded.people = folded.people.add((event.data as { personId: string }).personId);
      if (event.requestDigest)
        folded.repeatable = folded.repeatable.set(event.commandId, event.requestDigest);
    }
    return folded;
  }
}

function concerns({ teacher, personId }: Erased, { owner, people }: Folded<unknown>): boolean {
  if (personId) return people.has(personId);
  return teacher === undefined || teacher === owner;
}

/** Events replace each other's text, so a long stream's state can be far smaller than what is stored. */
function weighed<State>(folded: Folded<State>): Folded<State> {
  const { state, people, repeatable, weight, bytesSince } = folded;
  if (bytesSince < Math.max(MB, weight / 2)) return folded;
  return { ...folded, weight: weigh([state, people, repeatable]), bytesSince: 0 };
}

function empty<State>(stream: string, state: State): Folded<State> {
  const nothing = { people: FixedSet<string>(), repeatable: Map<string, string>(), weight: 0, bytesSince: 0 };
  return { stream, state, revision: -1, hash: NO_HASH, position: START, ...nothing };
}
