import {
  cancelInstance,
  extendAll,
  markAllDone,
  remindAll,
  reschedule,
  resendToAll,
} from '@chalkpost/domain';
import { StreamCommand } from '../cqrs/messages';
import type { Canceling, Extending, Rescheduling, Resending } from './actions.dto';
import { AssignHomeworkHandler } from './assign-homework';
import { onInstance } from './instance-rules';

type OnInstance<Input = unknown> = { id: string } & Input;

export class Reschedule extends StreamCommand<OnInstance<Rescheduling>> {}
export class CancelInstance extends StreamCommand<OnInstance<Canceling>> {}
export class RemindAll extends StreamCommand<OnInstance> {}
export class ResendToAll extends StreamCommand<OnInstance<Resending>> {}
export class ExtendAll extends StreamCommand<OnInstance<Extending>> {}
export class MarkAllDone extends StreamCommand<OnInstance> {}

export const commandHandlers = [
  AssignHomeworkHandler,
  onInstance(Reschedule, reschedule),
  onInstance(CancelInstance, (instance, { notify }, { now }) => cancelInstance(instance, now, notify)),
  onInstance(RemindAll, (instance, _, { roster }) => remindAll(instance, roster)),
  onInstance(ResendToAll, (instance, { onlyUndelivered = false }, { roster }) =>
    resendToAll(instance, roster, onlyUndelivered),
  ),
  onInstance(ExtendAll, extendAll),
  onInstance(MarkAllDone, markAllDone),
];
