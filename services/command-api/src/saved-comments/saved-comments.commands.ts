import { accountStream, deleteComment, findComment, saveComment } from '@chalkpost/domain';
import { derivedId } from '@chalkpost/event-store';
import { CommandHandler } from '@nestjs/cqrs';
import { StreamHandler } from '../cqrs/handlers';
import { StreamCommand } from '../cqrs/messages';
import type { Done } from '../http/acknowledging';

export class SaveComment extends StreamCommand<{ text: string }> {}
export class DeleteComment extends StreamCommand<{ id: string }> {}

@CommandHandler(SaveComment)
class SaveCommentHandler extends StreamHandler {
  async execute({ origin, input: { text } }: SaveComment): Promise<Done> {
    const newId = derivedId(origin, 'comment');
    let knownId: string | undefined;
    const done = await this.decide(accountStream, origin.teacher, origin, (account) => {
      knownId = findComment(account, text);
      return saveComment(account, newId, text);
    });
    return { ...done, id: knownId ?? newId };
  }
}

@CommandHandler(DeleteComment)
class DeleteCommentHandler extends StreamHandler {
  async execute({ origin, input: { id } }: DeleteComment): Promise<Done> {
    const done = await this.decide(accountStream, origin.teacher, origin, (account) =>
      deleteComment(account, id),
    );
    return { ...done, id };
  }
}

export const commandHandlers = [SaveCommentHandler, DeleteCommentHandler];
