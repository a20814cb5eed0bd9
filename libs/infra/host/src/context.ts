import type { Migration } from '@chalkpost/database';
import { EventCatalog } from '@chalkpost/event-store';
import type { OptOutPolicy } from '@chalkpost/integrity';
import {
  FollowUpJobs,
  JobTypes,
  type FollowUp,
  type JobHandlerClass,
  type Planner,
  type StartUp,
} from '@chalkpost/jobs';
import { ReadTables, type Projection } from '@chalkpost/projections';
import type { StreamDefinition } from '@chalkpost/rules';
import type { Provider, Type } from '@nestjs/common';

/** One area of the product. The services know the contexts only through these objects. */
export interface Context {
  streams: StreamDefinition[];
  projections: Projection[];
  /**
   * Migrations for the context's tables other than read tables, by owner. The owner's name is stored, so it
   * must not change.
   */
  migrations?: Record<string, Migration[]>;
  /** Offered to every service and to the other contexts. */
  providers?: Provider[];
  /** By the name that tables of events use. The request that appended the event runs these, and the notifier repeats them. */
  followUps?: Record<string, Type<FollowUp>>;
  optOuts?: OptOutPolicy;
  notifier?: NotifierPart;
}

/** What a context adds to the notifier. */
export interface NotifierPart {
  /** By the name that tables of events use. */
  planners?: Record<string, Type<Planner>>;
  /** Likewise. No request runs these. */
  followUps?: Record<string, Type<FollowUp>>;
  jobs?: JobHandlerClass[];
  startUp?: Type<StartUp>[];
  /** Providers that the classes above inject, and that only a notifier needs. */
  providers?: Provider[];
  migrations?: Migration[];
}

/** All the product's contexts, with their streams, projections and jobs combined. */
export class Contexts {
  readonly streams: StreamDefinition[];
  readonly catalog: EventCatalog;
  readonly readTables: ReadTables;
  readonly jobHandlers: JobHandlerClass[];
  readonly jobTypes: JobTypes;

  constructor(readonly list: Context[]) {
    this.streams = list.flatMap(({ streams }) => streams);
    this.catalog = new EventCatalog(this.streams);
    this.readTables = new ReadTables(
      list.flatMap(({ projections }) => projections),
      this.catalog,
    );
    this.jobHandlers = [FollowUpJobs, ...list.flatMap(({ notifier }) => notifier?.jobs ?? [])];
    this.jobTypes = new JobTypes(this.jobHandlers.map(({ type }) => type));
    this.checkJobNames();
  }

  /** Collects the entries of one record, such as `followUps`, from all contexts. */
  named<Value>(pick: (context: Context) => Record<string, Value> | undefined): [name: string, Value][] {
    return this.list.flatMap((context) => Object.entries(pick(context) ?? {}));
  }

  /**
   * A table of events may name a job of a higher context, which it cannot import. So the compiler cannot
   * check these names.
   */
  private checkJobNames(): void {
    const wanted = this.streams.flatMap(({ events }) => Object.values(events).flatMap(({ jobs }) => jobs));
    const registered = [
      ...this.named(({ followUps }) => followUps),
      ...this.named(({ notifier }) => notifier?.followUps),
      ...this.named(({ notifier }) => notifier?.planners),
    ].map(([name]) => name);
    for (const name of new Set([...wanted, ...registered])) {
      const times = registered.filter((other) => other === name).length;
      if (times !== 1)
        throw new Error(`Exactly one context must register the job "${name}", and ${times} do`);
      if (!wanted.includes(name)) throw new Error(`No table of events names the job "${name}"`);
    }
  }
}
