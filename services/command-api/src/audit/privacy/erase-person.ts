import { Erasure } from '@chalkpost/audit';
import { causeOf, Streams } from '@chalkpost/event-store';
import { duplicatesOf, erasePerson, rosterOf, rosterStream } from '@chalkpost/roster';
import { log } from '@chalkpost/runtime';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class ErasePerson extends StreamCommand<{ id: string }> {}

@CommandHandler(ErasePerson)
export class ErasePersonHandler extends StreamHandler {
  constructor(
    streams: Streams,
    private readonly erasure: Erasure,
  ) {
    super(streams);
  }

  async execute({ origin, input: { id } }: ErasePerson): Promise<CommandResult> {
    const requested = await this.decide(rosterStream, origin.workspace, origin, (roster) =>
      erasePerson(roster, id),
    );
    try {
      for (const duplicate of duplicatesOf(await rosterOf(this.streams, origin.workspace), id))
        await this.erasure.erasePerson(duplicate, causeOf(origin));
      const { events, position } = await this.erasure.erasePerson(id, causeOf(origin));
      return { id, events: [...requested.events, ...events], position };
    } catch (err) {
      log.warn({ err }, 'An erasure is left to the notifier');
      return { ...requested, id, unfinished: true };
    }
  }
}
