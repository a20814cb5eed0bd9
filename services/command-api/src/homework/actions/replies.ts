import { limits } from '@chalkpost/contract';
import type { Origin } from '@chalkpost/event-store';
import { acceptReply, dismissReply } from '@chalkpost/homework';
import { Body, Post } from '@nestjs/common';
import { CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { StreamCommand } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { TextField } from '../../http/fields';
import { InPath, RecipientRoutes } from './action-routes';
import { onInstance, type OnRecipient } from './on-instance';

export class AboutReply {
  @TextField('replyId', limits.name)
  replyId!: string;
}

export class AcceptReply extends StreamCommand<OnRecipient & AboutReply> {}
export class DismissReply extends StreamCommand<OnRecipient & AboutReply> {}

export const replyHandlers = [
  onInstance(AcceptReply, (instance, { personId, replyId }) => acceptReply(instance, personId, replyId)),
  onInstance(DismissReply, (instance, { personId, replyId }) => dismissReply(instance, personId, replyId)),
];

@RecipientRoutes()
export class ReplyRecipientController extends BusController {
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
