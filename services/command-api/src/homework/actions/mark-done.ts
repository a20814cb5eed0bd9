import type { Origin } from '@chalkpost/event-store';
import { markAllDone, markDone } from '@chalkpost/homework';
import { Post } from '@nestjs/common';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { IdParam } from '../../http/validation';
import { InPath, InstanceRoutes, RecipientRoutes } from './action-routes';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class MarkAllDone extends StreamCommand<OnInstance> {}
export class MarkDone extends StreamCommand<OnRecipient> {}

export const markDoneHandlers = [
  onInstance(MarkAllDone, markAllDone),
  onInstance(MarkDone, (instance, { personId }) => markDone(instance, personId)),
];

@InstanceRoutes()
export class MarkDoneInstanceController extends BusController {
  @Post(':id/mark-done')
  @Updates('Tick off all who still owe it. Hand-ins still await their review')
  markAllDone(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MarkAllDone(origin, { id }));
  }
}

@RecipientRoutes()
export class MarkDoneRecipientController extends BusController {
  @Post('mark-done')
  @Updates('Tick off one recipient’s work, with no mail')
  markDone(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new MarkDone(origin, recipient));
  }
}
