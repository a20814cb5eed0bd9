import { cancelInstance, cancelRecipient } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { FlagField } from '../../http/fields';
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
