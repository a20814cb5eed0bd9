import { randomUUID } from 'node:crypto';

export interface Proposed {
  id: string;
  type: string;
  contentType: string;
  data: Uint8Array;
  metadata: Uint8Array;
}

export interface Recorded extends Proposed {
  stream: string;
  revision: number;
  /** An offset in bytes, so positions have gaps. */
  position: number;
}

/** The last revision that the writer knows of, or -1 for a stream that has not begun. */
export type Expected = number | 'any';

const RECORD_HEADER = 97;
const APPENDS_PER_SYSTEM_EVENT = 3;

/** As the server counts it against the limit of an append. */
export function sizeOf({ type, data, metadata }: Proposed): number {
  return data.length + metadata.length + type.length * 2;
}

/** The server's storage: one sequence of records, and an index of it by stream. */
export class StubLog {
  readonly all: Recorded[] = [];
  readonly watchers = new Set<() => void>();
  private readonly streams = new Map<string, Recorded[]>();
  /** Past 2^32, and soon to gain a digit, to catch positions that are cut short or sorted unpadded. */
  private nextPosition = 9_999_990_000;
  private appends = 0;
  /** While the index is held up, records from this position on are written, and no read shows them. */
  private backlog?: { from: number; indexed: Promise<void> };

  constructor() {
    this.write('$user-admin', '$UserCreated');
  }

  stream(name: string): Recorded[] {
    return this.streams.get(name) ?? [];
  }

  /** Answers with the last event, which a repeated append finds already there, or undefined on a conflict. */
  append(stream: string, expected: Expected, events: Proposed[]): Recorded | undefined {
    const held = this.stream(stream);
    if (expected !== 'any' && expected !== held.length - 1) {
      const repeated = events.every(({ id }, index) => held[expected + 1 + index]?.id === id);
      return repeated ? held[expected + events.length] : undefined;
    }
    const last = events.map((event) => this.record(stream, event)).at(-1);
    if (this.appends++ % APPENDS_PER_SYSTEM_EVENT === 0) this.write('$stats-127.0.0.1', '$statsCollected');
    this.announce();
    return last;
  }

  /** An event from the server itself, or from another application. */
  write(stream: string, type: string, data = '{}', metadata = ''): void {
    const bytes = (text: string): Uint8Array => new Uint8Array(Buffer.from(text));
    const contentType = 'application/json';
    this.record(stream, {
      id: randomUUID(),
      type,
      contentType,
      data: bytes(data),
      metadata: bytes(metadata),
    });
    this.announce();
  }

  /** What reads show of these records. */
  indexed(records: Recorded[]): Recorded[] {
    const { backlog } = this;
    return backlog ? records.filter(({ position }) => position < backlog.from) : records;
  }

  /** Undefined if it is indexed already. */
  whenIndexed({ position }: Recorded): Promise<void> | undefined {
    return this.backlog && position >= this.backlog.from ? this.backlog.indexed : undefined;
  }

  /** As on a slow disk, or while replicas lag. Answers with the function that lets the index catch up. */
  holdIndex(): () => void {
    let catchUp: () => void;
    this.backlog = { from: this.nextPosition, indexed: new Promise((resolve) => (catchUp = resolve)) };
    return () => {
      this.backlog = undefined;
      catchUp();
      this.announce();
    };
  }

  /** Answers with the function that puts the log back to its present state, as a snapshot of its volume would. */
  snapshot(): () => void {
    const [all, { nextPosition }] = [[...this.all], this];
    return () => {
      this.all.splice(0, Infinity, ...all);
      this.nextPosition = nextPosition;
      this.streams.clear();
      for (const record of all) this.streams.set(record.stream, [...this.stream(record.stream), record]);
    };
  }

  isInsideRecord(position: number): boolean {
    const [first] = this.all;
    if (!first || position <= first.position || position >= this.nextPosition) return false;
    return this.all[this.seek(position)]?.position !== position;
  }

  /** The index of the first record at or after a position. */
  seek(position: number): number {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.all[middle] as Recorded).position < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private record(stream: string, event: Proposed): Recorded {
    const held = this.stream(stream);
    const recorded = { ...event, stream, revision: held.length, position: this.nextPosition };
    this.nextPosition += RECORD_HEADER + sizeOf(event);
    held.push(recorded);
    this.streams.set(stream, held);
    this.all.push(recorded);
    return recorded;
  }

  private announce(): void {
    for (const watcher of this.watchers) watcher();
  }
}
