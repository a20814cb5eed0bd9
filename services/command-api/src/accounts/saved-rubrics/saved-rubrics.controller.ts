import { listSavedRubrics } from '@chalkpost/accounts';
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
import { commandHandlers, DeleteRubric, SaveRubric } from './saved-rubrics.commands';
import { NewSavedRubric, SavedRubricPage } from './saved-rubrics.dto';

class ListSavedRubrics extends AccessQuery<Paging, SavedRubricPage> {}

@Controller('api/v1/rubrics')
class SavedRubricsController extends BusController {
  @Get()
  @Returns(SavedRubricPage, 'Rubrics kept for reuse, newest first. Without a limit, all are on one page')
  listSavedRubrics(@CallerAccess() access: Access, @Query() query: ListQuery): Promise<SavedRubricPage> {
    return this.queries.execute(new ListSavedRubrics(access, paged(query, limits.savedRubrics)));
  }

  @Post()
  @Creates('Keep a rubric for reuse. One that is already kept under this name answers with its id')
  saveRubric(@CallerOrigin() origin: Origin, @Body() rubric: NewSavedRubric): Promise<CommandReceipt> {
    return this.commands.execute(new SaveRubric(origin, rubric));
  }

  @Delete(':id')
  @Updates('Delete a saved rubric. Homework that used it keeps its items')
  deleteRubric(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Saved rubric') id: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DeleteRubric(origin, { id }));
  }
}

@Module({
  controllers: [SavedRubricsController],
  providers: [...commandHandlers, sqlQueryHandler(ListSavedRubrics, listSavedRubrics)],
})
export class SavedRubricsModule {}
