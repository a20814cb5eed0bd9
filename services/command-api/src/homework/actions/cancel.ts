import type { Origin } from '@chalkpost/event-store';
import { cancelInstance, cancelRecipient } from '@chalkpost/homework';
import { Body, Post } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { FlagField } from '../../http/fields';
import { IdParam } from '../../http/validation';
import { InPath, InstanceRoutes, RecipientRoutes } from './action-routes';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class Canceling {
  @FlagField('Tell those who have had the homework that it is canceled. Off unless set.')
  notify?: boolean;
}

export class CancelInstance extends StreamCommand<OnInstance & Canceling> {}
export class CancelRecipient extends StreamCommand<OnRecipient & Canceling> {}

export const cancelHandlers = [
  onInstance(CancelInstance, (instance, { notify }, { now }) => cancelInstance(instance, now, notify)),
  onInstance(CancelRecipient, (instance, { personId, notify }, { now }) =>
    cancelRecipient(instance, personId, now, notify),
  ),
];

@InstanceRoutes()
export class CancelInstanceController extends BusController {
  @Post(':id/cancel')
  @Updates('Cancel a sending for those who still owe it')
  @ApiBody({ type: Canceling, required: false })
  cancelInstance(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Canceling,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new CancelInstance(origin, { ...body, id }));
  }
}

@RecipientRoutes()
export class CancelRecipientController extends BusController {
  @Post('cancel')
  @Updates('Cancel a sending for one recipient')
  @ApiBody({ type: Canceling, required: false })
  cancelRecipient(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: Canceling,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new CancelRecipient(origin, { ...body, ...recipient }));
  }
}
