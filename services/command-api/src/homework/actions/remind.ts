import { remind, remindAll } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class RemindAll extends StreamCommand<OnInstance> {}
export class Remind extends StreamCommand<OnRecipient> {}

export const remindHandlers = [
  onInstance(RemindAll, (instance, _, { roster }) => remindAll(instance, roster)),
  onInstance(Remind, (instance, { personId }, { roster }) => remind(instance, roster, personId)),
];
