import type { Origin } from '@chalkpost/event-store';
import { Command, Query } from '@nestjs/cqrs';
import type { Done } from '../http/acknowledging';

/** Every command says who asks, since there is no ambient current user. */
export abstract class StreamCommand<Input> extends Command<Done> {
  constructor(
    readonly origin: Origin,
    readonly input: Input,
  ) {
    super();
  }
}

/** Every query says whose rows it may see. */
export abstract class TeacherQuery<Input, Result> extends Query<Result> {
  constructor(
    readonly teacher: string,
    readonly input: Input,
  ) {
    super();
  }
}
