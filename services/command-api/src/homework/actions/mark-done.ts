import { markAllDone, markDone } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class MarkAllDone extends StreamCommand<OnInstance> {}
export class MarkDone extends StreamCommand<OnRecipient> {}

export const markDoneHandlers = [
  onInstance(MarkAllDone, markAllDone),
  onInstance(MarkDone, (instance, { personId }) => markDone(instance, personId)),
];
