import { Database, type Sql } from '@chalkpost/database';
import { Streams, type Decide, type DecideAtHead, type Origin } from '@chalkpost/event-store';
import type { Access, Fact, StreamKind } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable, type Type } from '@nestjs/common';
import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { AccessQuery, CommandResult } from './messages';

/** All that most command handlers need. */
@Injectable()
export abstract class StreamHandler {
  constructor(protected readonly streams: Streams) {}

  /** Runs a pure rule on the stream `id`, and returns that id. */
  protected async decide<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    origin: Origin,
    rule: Decide<State, NoInfer<Event>>,
  ): Promise<CommandResult> {
    return { id, ...(await this.streams.execute(kind, id, origin, rule)) };
  }

  /** Likewise, for a rule that is not pure. See `Streams.executeAtHead`. */
  protected async decideAtHead<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    origin: Origin,
    rule: DecideAtHead<State, NoInfer<Event>>,
  ): Promise<CommandResult> {
    return { id, ...(await this.streams.executeAtHead(kind, id, origin, rule)) };
  }
}

/**
 * Makes the handler of a query that goes straight to SQL, from the one function that reads the tables.
 */
export function sqlQueryHandler<Input, Result>(
  query: Type<AccessQuery<Input, Result>>,
  read: (db: Sql, access: Access, input: Input, now: number) => Promise<Result>,
): Type<IQueryHandler> {
  @QueryHandler(query)
  class Handler {
    constructor(
      private readonly database: Database,
      private readonly clock: Clock,
    ) {}

    execute({ access, input }: AccessQuery<Input, Result>): Promise<Result> {
      return read(this.database.sql, access, input, this.clock.now());
    }
  }
  return Handler;
}
