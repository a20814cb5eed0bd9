import type { EventDefinition, Fact, StreamDefinition } from '@chalkpost/rules';
import { installationEvents } from '../installation.rules';
import { parseStreamName } from './envelope';

/** Every type of event that this release knows, gathered from the streams' tables. */
export class EventCatalog {
  private readonly definitions = new Map<string, EventDefinition>();
  private readonly lastingStreams: string[];

  constructor(streams: StreamDefinition[]) {
    for (const events of [installationEvents, ...streams.map((stream) => stream.events)])
      for (const [type, definition] of Object.entries(events)) {
        if (this.definitions.has(type)) throw new Error(`Two streams define the event ${type}`);
        this.definitions.set(type, definition);
      }
    this.lastingStreams = streams.flatMap(({ kind }) => (kind.outlivesAccount ? kind.name : []));
  }

  /** The current version of each type. */
  get versions(): Record<string, number> {
    return Object.fromEntries([...this.definitions.keys()].map((type) => [type, this.versionOf(type)]));
  }

  /** Undefined for a type that only a newer release knows. */
  find(type: string): EventDefinition | undefined {
    return this.definitions.get(type);
  }

  versionOf(type: string): number {
    return (this.find(type)?.upcasters.length ?? 0) + 1;
  }

  jobsOf(type: string): string[] {
    return this.find(type)?.jobs ?? [];
  }

  outlivesAccount(stream: string): boolean {
    return this.lastingStreams.includes(parseStreamName(stream).kind);
  }

  /** Converts an event of that version to its current shape. */
  upcast(fact: Fact, version: number): Fact {
    const steps = this.find(fact.type)?.upcasters;
    if (!steps || version > steps.length + 1) {
      throw new Error(`${fact.type} version ${version} was written by a newer Chalkpost. Upgrade this one.`);
    }
    return steps.slice(version - 1).reduce((older, step) => step(older), fact);
  }
}
