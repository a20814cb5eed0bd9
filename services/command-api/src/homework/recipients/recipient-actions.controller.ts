import type { Origin } from '@chalkpost/event-store';
import { Body, Controller, createParamDecorator, Post } from '@nestjs/common';
import { ApiBody, ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { asId } from '../../http/validation';
import { AboutReply, Canceling, Extending, Reviewing } from '../instances/actions.dto';
import {
  AcceptReply,
  CancelRecipient,
  DismissReply,
  Extend,
  MarkDone,
  Remind,
  Reopen,
  Resend,
  Review,
  type Named,
} from './recipients.commands';

const InPath = createParamDecorator((_: unknown, context): Named => {
  const { id, personId } = context.switchToHttp().getRequest<FastifyRequest>().params as Named;
  return { id: asId(id, 'Homework'), personId: asId(personId, 'Recipient') };
});

@Controller('api/v1/instances/:id/recipients/:personId')
@ApiParam({ name: 'id', type: String })
@ApiParam({ name: 'personId', type: String })
export class RecipientActionsController extends BusController {
  @Post('cancel')
  @Updates('Cancel a sending for one recipient')
  @ApiBody({ type: Canceling, required: false })
  cancelRecipient(
    @CallerOrigin() origin: Origin,
    @InPath() named: Named,
    @Body() body: Canceling,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new CancelRecipient(origin, { ...body, ...named }));
  }

  @Post('resend')
  @Updates('Mail the homework to one recipient again')
  resend(@CallerOrigin() origin: Origin, @InPath() named: Named): Promise<CommandReceipt> {
    return this.commands.execute(new Resend(origin, named));
  }

  @Post('remind')
  @Updates('Remind one recipient now')
  remind(@CallerOrigin() origin: Origin, @InPath() named: Named): Promise<CommandReceipt> {
    return this.commands.execute(new Remind(origin, named));
  }

  @Post('extend')
  @Updates('Give one recipient more time, and tell them')
  extend(
    @CallerOrigin() origin: Origin,
    @InPath() named: Named,
    @Body() body: Extending,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Extend(origin, { ...body, ...named }));
  }

  @Post('mark-done')
  @Updates('Tick off one recipient’s work, with no mail')
  markDone(@CallerOrigin() origin: Origin, @InPath() named: Named): Promise<CommandReceipt> {
    return this.commands.execute(new MarkDone(origin, named));
  }

  @Post('review')
  @Updates('Review work. Feedback, a score or a request to redo it is mailed to the student')
  @ApiBody({ type: Reviewing, required: false })
  review(
    @CallerOrigin() origin: Origin,
    @InPath() named: Named,
    @Body() body: Reviewing,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new Review(origin, { ...body, ...named }));
  }

  @Post('reopen')
  @Updates('Take back a tick or a review')
  reopen(@CallerOrigin() origin: Origin, @InPath() named: Named): Promise<CommandReceipt> {
    return this.commands.execute(new Reopen(origin, named));
  }

  @Post('accept-reply')
  @Updates('Count a reply as the hand-in')
  acceptReply(
    @CallerOrigin() origin: Origin,
    @InPath() named: Named,
    @Body() body: AboutReply,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new AcceptReply(origin, { ...body, ...named }));
  }

  @Post('dismiss-reply')
  @Updates('No longer count a reply as the hand-in')
  dismissReply(
    @CallerOrigin() origin: Origin,
    @InPath() named: Named,
    @Body() body: AboutReply,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DismissReply(origin, { ...body, ...named }));
  }
}
