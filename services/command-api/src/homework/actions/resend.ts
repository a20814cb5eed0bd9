import type { Origin } from '@chalkpost/event-store';
import { resend, resendToAll } from '@chalkpost/homework';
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

export class Resending {
  @FlagField('Only to those whom it has not reached. Off unless set.')
  onlyUndelivered?: boolean;
}

export class ResendToAll extends StreamCommand<OnInstance & Resending> {}
export class Resend extends StreamCommand<OnRecipient> {}

export const resendHandlers = [
  onInstance(ResendToAll, (instance, { onlyUndelivered = false }, { roster }) =>
    resendToAll(instance, roster, onlyUndelivered),
  ),
  onInstance(Resend, (instance, { personId }, { roster }) => resend(instance, roster, personId)),
];

@InstanceRoutes()
export class ResendInstanceController extends BusController {
  @Post(':id/resend')
  @Updates('Mail the homework again to those who still owe it')
  @ApiBody({ type: Resending, required: false })
  resendToAll(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Resending,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ResendToAll(origin, { ...body, id }));
  }
}

@RecipientRoutes()
export class ResendRecipientController extends BusController {
  @Post('resend')
  @Updates('Mail the homework to one recipient again')
  resend(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Resend(origin, recipient));
  }
}
