import { limits } from '@chalkpost/contract';
import { acceptReply, dismissReply } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { TextField } from '../../http/fields';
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
