import { Database, type Sql } from '@chalkpost/database';
import { Streams, type Decide, type Origin } from '@chalkpost/event-store';
import type { Fact, StreamKind } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable, type Type } from '@nestjs/common';
import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CommandResult, TeacherQuery } from './messages';

/** All that most command handlers need. */
@Injectable()
export abstract class StreamHandler {
  constructor(protected readonly streams: Streams) {}

  /** Runs a rule on the stream `id`, and returns that id. */
  protected async decide<State, Event extends Fact>(
    kind: StreamKind<State, Event>,
    id: string,
    origin: Origin,
    rule: Decide<State, NoInfer<Event>>,
  ): Promise<CommandResult> {
    return { id, ...(await this.streams.execute(kind, id, origin, rule)) } as CommandResult;
  }
}

/**
 * Makes the handler of a query that goes straight to SQL, from the one function that reads the tables.
 */
export function sqlQueryHandler<Input, Result>(
  query: Type<TeacherQuery<Input, Result>>,
  read: (db: Sql, teacher: string, input: Input, now: number) => Promise<Result>,
): Type<IQueryHandler> {
  @QueryHandler(query)
  class Handler {
    constructor(
      private readonly database: Database,
      private readonly clock: Clock,
    ) {}

    execute({ teacher, input }: TeacherQuery<Input, Result>): Promise<Result> {
      return read(this.database.sql, teacher, input, this.clock.now());
    }
  }
  return Handler;
}
