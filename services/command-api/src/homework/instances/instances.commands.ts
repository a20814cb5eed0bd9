import { cancelInstance, extendAll, markAllDone, remindAll, resendToAll } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import type { Canceling, Extending, Resending } from './actions.dto';
import { AssignHomeworkHandler } from './assign-homework';
import { CorrectInstanceHandler } from './correct';
import { onInstance } from './instance-rules';
import { RescheduleHandler } from './reschedule';

type OnInstance<Input = unknown> = { id: string } & Input;

export class CancelInstance extends StreamCommand<OnInstance<Canceling>> {}
export class RemindAll extends StreamCommand<OnInstance> {}
export class ResendToAll extends StreamCommand<OnInstance<Resending>> {}
export class ExtendAll extends StreamCommand<OnInstance<Extending>> {}
export class MarkAllDone extends StreamCommand<OnInstance> {}

export const commandHandlers = [
  AssignHomeworkHandler,
  RescheduleHandler,
  CorrectInstanceHandler,
  onInstance(CancelInstance, (instance, { notify }, { now }) => cancelInstance(instance, now, notify)),
  onInstance(RemindAll, (instance, _, { roster }) => remindAll(instance, roster)),
  onInstance(ResendToAll, (instance, { onlyUndelivered = false }, { roster }) =>
    resendToAll(instance, roster, onlyUndelivered),
  ),
  onInstance(ExtendAll, extendAll),
  onInstance(MarkAllDone, markAllDone),
];
