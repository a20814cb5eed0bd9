import { accountOf, accountStream, deleteComment, findComment, saveComment } from '@chalkpost/accounts';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../../cqrs/handlers';
import { StreamCommand, type CommandResult } from '../../cqrs/messages';

export class SaveComment extends StreamCommand<{ text: string }> {}
export class DeleteComment extends StreamCommand<{ id: string }> {}

@CommandHandler(SaveComment)
class SaveCommentHandler extends StreamHandler {
  async execute({ origin, input: { text } }: SaveComment): Promise<CommandResult> {
    const newId = derivedId(origin, 'comment');
    const done = await this.decide(accountStream, origin.workspace, origin, (account) =>
      saveComment(account, newId, text),
    );
    if (done.events.length > 0) return { ...done, id: newId };
    return { ...done, id: findComment(await accountOf(this.streams, origin.workspace), text) ?? newId };
  }
}

@CommandHandler(DeleteComment)
class DeleteCommentHandler extends StreamHandler {
  async execute({ origin, input: { id } }: DeleteComment): Promise<CommandResult> {
    const done = await this.decide(accountStream, origin.workspace, origin, (account) =>
      deleteComment(account, id),
    );
    return { ...done, id };
  }
}

export const commandHandlers = [SaveCommentHandler, DeleteCommentHandler];
