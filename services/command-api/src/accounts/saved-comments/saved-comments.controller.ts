import { listSavedComments } from '@chalkpost/accounts';
import { limits } from '@chalkpost/contract';
import type { Origin } from '@chalkpost/event-store';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Delete, Get, Module, Post, Query } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { commandHandlers, DeleteComment, SaveComment } from './saved-comments.commands';
import { NewSavedComment, SavedCommentPage } from './saved-comments.dto';

class ListSavedComments extends AccessQuery<Paging, SavedCommentPage> {}

@Controller('api/v1/saved-comments')
class SavedCommentsController extends BusController {
  @Get()
  @Returns(SavedCommentPage, 'Comments kept for feedback, newest first. Without a limit, all are on one page')
  listSavedComments(@CallerAccess() access: Access, @Query() query: ListQuery): Promise<SavedCommentPage> {
    return this.queries.execute(new ListSavedComments(access, paged(query, limits.savedComments)));
  }

  @Post()
  @Creates('Keep a comment for feedback. A text that is already kept answers with its id')
  saveComment(@CallerOrigin() origin: Origin, @Body() comment: NewSavedComment): Promise<CommandReceipt> {
    return this.commands.execute(new SaveComment(origin, comment));
  }

  @Delete(':id')
  @Updates('Delete a saved comment. Feedback that used it stays')
  deleteComment(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Saved comment') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DeleteComment(origin, { id }));
  }
}

@Module({
  controllers: [SavedCommentsController],
  providers: [...commandHandlers, sqlQueryHandler(ListSavedComments, listSavedComments)],
})
export class SavedCommentsModule {}
