import { accountOf, accountStream, deleteRubric, findRubric, saveRubric } from '@chalkpost/accounts';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';
import type { NewSavedRubric } from './saved-rubrics.dto';

export class SaveRubric extends StreamCommand<NewSavedRubric> {}
export class DeleteRubric extends StreamCommand<{ id: string }> {}

@CommandHandler(SaveRubric)
class SaveRubricHandler extends StreamHandler {
  async execute({ origin, input }: SaveRubric): Promise<CommandResult> {
    const newId = derivedId(origin, 'rubric');
    const done = await this.decide(accountStream, origin.workspace, origin, (account) =>
      saveRubric(account, newId, input),
    );
    if (done.events.length > 0) return { ...done, id: newId };
    return { ...done, id: findRubric(await accountOf(this.streams, origin.workspace), input.name) ?? newId };
  }
}

@CommandHandler(DeleteRubric)
class DeleteRubricHandler extends StreamHandler {
  async execute({ origin, input: { id } }: DeleteRubric): Promise<CommandResult> {
    const done = await this.decide(accountStream, origin.workspace, origin, (account) =>
      deleteRubric(account, id),
    );
    return { ...done, id };
  }
}

export const commandHandlers = [SaveRubricHandler, DeleteRubricHandler];
