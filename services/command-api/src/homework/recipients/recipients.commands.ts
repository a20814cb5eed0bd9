import {
  acceptReply,
  cancelRecipient,
  dismissReply,
  extend,
  markDone,
  remind,
  reopen,
  resend,
  review,
} from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import type { AboutReply, Canceling, Extending, Reviewing } from '../instances/actions.dto';
import { onInstance } from '../instances/instance-rules';

export interface Named {
  id: string;
  personId: string;
}

export class CancelRecipient extends StreamCommand<Named & Canceling> {}
export class Resend extends StreamCommand<Named> {}
export class Remind extends StreamCommand<Named> {}
export class Extend extends StreamCommand<Named & Extending> {}
export class MarkDone extends StreamCommand<Named> {}
export class Review extends StreamCommand<Named & Reviewing> {}
export class Reopen extends StreamCommand<Named> {}
export class AcceptReply extends StreamCommand<Named & AboutReply> {}
export class DismissReply extends StreamCommand<Named & AboutReply> {}

export const commandHandlers = [
  onInstance(CancelRecipient, (instance, { personId, notify }, { now }) =>
    cancelRecipient(instance, personId, now, notify),
  ),
  onInstance(Resend, (instance, { personId }, { roster }) => resend(instance, roster, personId)),
  onInstance(Remind, (instance, { personId }, { roster }) => remind(instance, roster, personId)),
  onInstance(Extend, (instance, input, around) => extend(instance, input.personId, input, around)),
  onInstance(MarkDone, (instance, { personId }) => markDone(instance, personId)),
  onInstance(Review, (instance, input, around) => review(instance, input.personId, input, around)),
  onInstance(Reopen, (instance, { personId }) => reopen(instance, personId)),
  onInstance(AcceptReply, (instance, { personId, replyId }) => acceptReply(instance, personId, replyId)),
  onInstance(DismissReply, (instance, { personId, replyId }) => dismissReply(instance, personId, replyId)),
];
