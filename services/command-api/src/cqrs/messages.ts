import type { Origin, Outcome } from '@chalkpost/event-store';
import type { Access, Fact } from '@chalkpost/rules';
import { Command, Query } from '@nestjs/cqrs';

/** What a command handler returns: the id of what it made or changed, and what it appended. */
export interface CommandResult extends Outcome<Fact> {
  id: string;
  /** The command is stored, and the notifier has the rest to do. */
  unfinished?: true;
  /** Further fields for the response. */
  answer?: object;
}

/** Every command's origin holds the `Access` of whoever asks, since there is no ambient current user. */
export abstract class StreamCommand<Input> extends Command<CommandResult> {
  constructor(
    readonly origin: Origin,
    readonly input: Input,
  ) {
    super();
  }
}

/** Every query says whose rows it may see. */
export abstract class AccessQuery<Input, Result> extends Query<Result> {
  constructor(
    readonly access: Access,
    readonly input: Input,
  ) {
    super();
  }
}
