import { extend, extendAll, type Extension } from '@chalkpost/homework';
import { StreamCommand } from '../../cqrs/messages';
import { CountField, TextField } from '../../http/fields';
import { TIME } from '../instances/instances.dto';
import { onInstance, type OnInstance, type OnRecipient } from './on-instance';

export class Extending implements Extension {
  @TextField('dueDate', 40, { presence: 'optional', description: `${TIME} Give this or \`days\`.` })
  dueDate?: string;

  @CountField(365, 'Calendar days. The time of day stays.')
  days?: number;
}

export class ExtendAll extends StreamCommand<OnInstance & Extending> {}
export class Extend extends StreamCommand<OnRecipient & Extending> {}

export const extendHandlers = [
  onInstance(ExtendAll, extendAll),
  onInstance(Extend, (instance, input, context) => extend(instance, input.personId, input, context)),
];
