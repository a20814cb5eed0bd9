import type { Origin } from '@chalkpost/event-store';
import { remind, remindAll } from '@chalkpost/homework';
import { Post } from '@nestjs/common';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { IdParam } from '../../http/validation';
import { InPath, InstanceRoutes, RecipientRoutes } from './action-routes';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class RemindAll extends StreamCommand<OnInstance> {}
export class Remind extends StreamCommand<OnRecipient> {}

export const remindHandlers = [
  onInstance(RemindAll, (instance, _, { roster }) => remindAll(instance, roster)),
  onInstance(Remind, (instance, { personId }, { roster }) => remind(instance, roster, personId)),
];

@InstanceRoutes()
export class RemindInstanceController extends BusController {
  @Post(':id/remind')
  @Updates('Remind those who have not handed in, now')
  remindAll(@CallerOrigin() origin: Origin, @IdParam('id', 'Homework') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new RemindAll(origin, { id }));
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
