import {
  changeKey,
  deleteRubricItem,
  instanceStream,
  type Instance,
  markAnswers,
  markWork,
  release,
  saveRubricItem,
  setMarking,
  type GroupMarking,
  type InstanceEvent,
  type KeyChange,
  type OwnMarking,
  type ReleaseInput,
  type RubricItem,
} from '@chalkpost/homework';
import type { Type } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { OnInstance, OnRecipient } from '../actions/on-instance';
import { MarkingChanges } from './marking-input.dto';

export class MarkAnswers extends StreamCommand<OnInstance & GroupMarking> {}
export class MarkWork extends StreamCommand<OnRecipient & OwnMarking> {}
export class ChangeKey extends StreamCommand<OnInstance & KeyChange> {}
export class SaveRubricItem extends StreamCommand<OnInstance & { item: RubricItem }> {}
export class DeleteRubricItem extends StreamCommand<OnInstance & { itemId: string }> {}
export class SetMarking extends StreamCommand<OnInstance & MarkingChanges> {}
export class ReleaseMarks extends StreamCommand<OnInstance & ReleaseInput> {}

export const markingHandlers = [
  onMarks(MarkAnswers, markAnswers),
  onMarks(MarkWork, (instance, input, now) => markWork(instance, input.personId, input, now)),
  onMarks(ChangeKey, changeKey),
  onMarks(SaveRubricItem, (instance, { item }, now) => saveRubricItem(instance, item, now)),
  onMarks(DeleteRubricItem, (instance, { itemId }, now) => deleteRubricItem(instance, itemId, now)),
  onMarks(SetMarking, (instance, { maxScore, holdMarks }, now) =>
    setMarking(instance, { maxScore, holdMarks }, now),
  ),
  onMarks(ReleaseMarks, release),
];

/** Marking needs no other stream, so each keystroke can run on cached state. */
function onMarks<Input extends OnInstance>(
  command: Type<StreamCommand<Input>>,
  rule: (instance: Instance, input: NoInfer<Input>, now: number) => InstanceEvent[],
): Type<ICommandHandler> {
  @CommandHandler(command)
  class Handler extends StreamHandler {
    execute({ origin, input }: StreamCommand<Input>): Promise<CommandResult> {
      return this.decide(instanceStream, input.id, origin, (instance, now) => rule(instance, input, now));
    }
  }
  return Handler;
}
