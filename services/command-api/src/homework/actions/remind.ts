import type { Origin } from '@chalkpost/event-store';
import { instanceStream, peopleToRemind, remind, remindAll } from '@chalkpost/homework';
import { rosterOf } from '@chalkpost/roster';
import { Body, Post } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { ApiBody } from '@nestjs/swagger';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import { Acknowledgement, Updates, type CommandReceipt } from '../../http/command-routes';
import { ResponseField } from '../../http/response-fields';
import { IdParam } from '../../http/validation';
import { InPath, InstanceRoutes, RecipientRoutes } from './action-routes';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';
import { SomeRecipients } from './some-recipients.dto';

class Reminded extends Acknowledgement {
  @ResponseField.count('How many get a reminder. Whoever had one on its way already gets only that one.')
  remindedCount!: number;
}

export class RemindAll extends StreamCommand<OnInstance & SomeRecipients> {}
export class Remind extends StreamCommand<OnRecipient> {}

@CommandHandler(RemindAll)
class RemindAllHandler extends StreamHandler {
  async execute({ origin, input: { id, personIds } }: RemindAll): Promise<CommandResult> {
    const { workspace: teacher } = origin;
    let reached: string[] | undefined;
    const result = await this.decideAtHead(instanceStream, id, origin, async (instance) => {
      const roster = await rosterOf(this.streams, teacher);
      reached = peopleToRemind(instance, roster, personIds);
      return remindAll(instance, roster, personIds);
    });
    // A repeated request does not run the rule again.
    reached ??= peopleToRemind(
      await this.streams.read(instanceStream, id, teacher),
      await rosterOf(this.streams, teacher),
      personIds,
    );
    return { ...result, answer: { remindedCount: reached.length } };
  }
}

export const remindHandlers = [
  RemindAllHandler,
  onInstance(Remind, (instance, { personId }, { roster }) => remind(instance, roster, personId)),
];

@InstanceRoutes()
export class RemindInstanceController extends BusController {
  @Post(':id/remind')
  @Updates('Remind those who have not handed in, now', Reminded)
  @ApiBody({ type: SomeRecipients, required: false })
  remindAll(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: SomeRecipients,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new RemindAll(origin, { ...body, id }));
  }
}

@RecipientRoutes()
export class RemindRecipientController extends BusController {
  @Post('remind')
  @Updates('Remind one recipient now')
  remind(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Remind(origin, recipient));
  }
}
