import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CommandDispatcher } from './command-dispatcher';

/** A controller only turns requests into commands and queries. The in-memory EventBus is not used: events go by the log. */
@Injectable()
export abstract class BusController {
  constructor(
    protected readonly commands: CommandDispatcher,
    protected readonly queries: QueryBus,
  ) {}
}
