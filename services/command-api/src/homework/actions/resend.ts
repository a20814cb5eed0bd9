import { resend, resendToAll } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { FlagField } from '../../http/fields';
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
