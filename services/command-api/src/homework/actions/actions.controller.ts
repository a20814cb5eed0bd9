import type { Origin } from '@chalkpost/event-store';
import { Body, Controller, createParamDecorator, Module, Post } from '@nestjs/common';
import { ApiBody, ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { asId, IdParam } from '../../http/validation';
import { cancelHandlers, Canceling, CancelInstance, CancelRecipient } from './cancel';
import { Extend, ExtendAll, extendHandlers, Extending } from './extend';
import { MarkAllDone, MarkDone, markDoneHandlers } from './mark-done';
import type { OnRecipient } from './on-instance';
import { Remind, RemindAll, remindHandlers } from './remind';
import { AboutReply, AcceptReply, DismissReply, replyHandlers } from './replies';
import { Resend, resendHandlers, Resending, ResendToAll } from './resend';
import { Reopen, Review, reviewHandlers, Reviewing } from './review';

// An action is one rule on an instance, for all its recipients or for one. Each has a file in this folder with
// its request body, commands and handlers, as `extend.ts` does. List its handlers and add its routes here.

export const actionHandlers = [
  ...cancelHandlers,
  ...remindHandlers,
  ...resendHandlers,
  ...extendHandlers,
  ...markDoneHandlers,
  ...reviewHandlers,
  ...replyHandlers,
];

@ApiTags('Instances')
@Controller('api/v1/instances')
class InstanceActionsController extends BusController {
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

  @Post(':id/remind')
  @Updates('Remind those who have not handed in, now')
  remindAll(@CallerOrigin() origin: Origin, @IdParam('id', 'Homework') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new RemindAll(origin, { id }));
  }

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

  @Post(':id/extend')
  @Updates('Move the due time for all who still owe it, and tell them. Whoever has longer already keeps that')
  extendAll(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Extending,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ExtendAll(origin, { ...body, id }));
  }

  @Post(':id/mark-done')
  @Updates('Tick off all who still owe it. Hand-ins still await their review')
  markAllDone(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MarkAllDone(origin, { id }));
  }
}

const InPath = createParamDecorator((_: unknown, context): OnRecipient => {
  const { id, personId } = context.switchToHttp().getRequest<FastifyRequest>().params as OnRecipient;
  return { id: asId(id, 'Homework'), personId: asId(personId, 'Recipient') };
});

@Controller('api/v1/instances/:id/recipients/:personId')
@ApiParam({ name: 'id', type: String })
@ApiParam({ name: 'personId', type: String })
class RecipientActionsController extends BusController {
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

  @Post('resend')
  @Updates('Mail the homework to one recipient again')
  resend(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Resend(origin, recipient));
  }

  @Post('remind')
  @Updates('Remind one recipient now')
  remind(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Remind(origin, recipient));
  }

  @Post('extend')
  @Updates('Give one recipient more time, and tell them')
  extend(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: Extending,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Extend(origin, { ...body, ...recipient }));
  }

  @Post('mark-done')
  @Updates('Tick off one recipient’s work, with no mail')
  markDone(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new MarkDone(origin, recipient));
  }

  @Post('review')
  @Updates('Review work. Feedback, a score or a request to redo it is mailed to the student')
  @ApiBody({ type: Reviewing, required: false })
  review(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: Reviewing,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Review(origin, { ...body, ...recipient }));
  }

  @Post('reopen')
  @Updates('Take back a tick or a review')
  reopen(@CallerOrigin() origin: Origin, @InPath() recipient: OnRecipient): Promise<CommandReceipt> {
    return this.commands.execute(new Reopen(origin, recipient));
  }

  @Post('accept-reply')
  @Updates('Count a reply as the hand-in')
  acceptReply(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: AboutReply,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new AcceptReply(origin, { ...body, ...recipient }));
  }

  @Post('dismiss-reply')
  @Updates('No longer count a reply as the hand-in')
  dismissReply(
    @CallerOrigin() origin: Origin,
    @InPath() recipient: OnRecipient,
    @Body() body: AboutReply,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DismissReply(origin, { ...body, ...recipient }));
  }
}

@Module({ controllers: [InstanceActionsController], providers: actionHandlers })
export class InstanceActionsModule {}

/** A module of its own, since the OpenAPI document lists routes in the order of their modules. */
@Module({ controllers: [RecipientActionsController] })
export class RecipientActionsModule {}
