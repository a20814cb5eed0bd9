import type { Origin } from '@chalkpost/event-store';
import { extend, extendAll, type Extension } from '@chalkpost/homework';
import { Body, Post } from '@nestjs/common';
import { IntersectionType } from '@nestjs/swagger';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { CountField, TextField } from '../../http/fields';
import { IdParam } from '../../http/validation';
import { TIME } from '../instances/instances.dto';
import { InPath, InstanceRoutes, RecipientRoutes } from './action-routes';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';
import { SomeRecipients } from './some-recipients.dto';

export class Extending implements Extension {
  @TextField('dueDate', 40, { presence: 'optional', description: `${TIME} Give this or \`days\`.` })
  dueDate?: string;

  @CountField(365, 'Calendar days. The time of day stays.')
  days?: number;
}

class ExtendingAll extends IntersectionType(Extending, SomeRecipients) {}

export class ExtendAll extends StreamCommand<OnInstance & ExtendingAll> {}
export class Extend extends StreamCommand<OnRecipient & Extending> {}

export const extendHandlers = [
  onInstance(ExtendAll, extendAll),
  onInstance(Extend, (instance, input, context) => extend(instance, input.personId, input, context)),
];

@InstanceRoutes()
export class ExtendInstanceController extends BusController {
  @Post(':id/extend')
  @Updates('Move the due time for all who still owe it, and tell them. Whoever has longer already keeps that')
  extendAll(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: ExtendingAll,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ExtendAll(origin, { ...body, id }));
  }
}

@RecipientRoutes()
export class ExtendRecipientController extends BusController {
  @Post('extend')
  @Updates('Give one recipient more time, and tell them')
  extend(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: Extending,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Extend(origin, { ...body, ...recipient }));
  }
}
