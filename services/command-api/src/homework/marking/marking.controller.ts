import type { Origin } from '@chalkpost/event-store';
import { getDesk, getMarkSheet, listInbox, type DeskView } from '@chalkpost/homework';
import { renderMarkdown } from '@chalkpost/mail';
import type { Paging } from '@chalkpost/projections';
import { Invalid, type Access } from '@chalkpost/rules';
import { Body, Controller, Delete, Get, Module, Param, Post, Put, Query } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { CHOSEN_ID, isChosenId } from '../assignments/marking-fields';
import { RubricItemText } from '../assignments/questions.dto';
import { teacherMedia } from '../files/media';
import { MarkingChanges, Releasing, WorkMarking } from './marking-input.dto';
import {
  DeleteRubricItem,
  markingHandlers,
  MarkWork,
  ReleaseMarks,
  SaveRubricItem,
  SetMarking,
} from './marking.commands';
import { InboxPage, InstanceMarking, RecipientMarks } from './marking.dto';
import { questionQueryHandlers, QuestionsController } from './questions.controller';

class ListInbox extends AccessQuery<Paging, InboxPage> {}
class GetDesk extends AccessQuery<string, DeskView> {}
class GetMarkSheet extends AccessQuery<{ instanceId: string; personId: string }, RecipientMarks> {}

@Controller('api/v1')
class MarkingController extends BusController {
  @Get('inbox')
  @Returns(
    InboxPage,
    'Sent homework with work to mark or marks to return, with what was due first at the top',
  )
  listInbox(@CallerAccess() access: Access, @Query() query: ListQuery): Promise<InboxPage> {
    return this.queries.execute(new ListInbox(access, paged(query)));
  }

  @Get('instances/:id/marking')
  @Returns(InstanceMarking, 'How sent homework is marked, and how far each student’s marking has got')
  async getMarking(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') id: string,
  ): Promise<InstanceMarking> {
    const desk = await this.queries.execute(new GetDesk(access, id));
    const { assignmentId, title, type, audience, students } = desk;
    const { rubric, maxScore, holdMarks, showsKey = false } = desk.scheme;
    const instructionsHtml = renderMarkdown(desk.instructions, { media: teacherMedia(desk.attachments) });
    return {
      assignmentId,
      title,
      type,
      audience,
      instructionsHtml,
      rubric,
      maxScore,
      holdMarks,
      showsKey,
      students,
    };
  }

  @Post('instances/:id/marking')
  @Updates('Set the maximum of sent homework, or hold its marks')
  setMarking(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: MarkingChanges,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SetMarking(origin, { ...body, id }));
  }

  @Put('instances/:id/rubric/:itemId')
  @Updates('Add or change a rubric item. Work on which it is ticked is marked again')
  saveRubricItem(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Param('itemId') itemId: string,
    @Body() body: RubricItemText,
  ): Promise<CommandReceipt> {
    if (!isChosenId(itemId)) throw new Invalid(`An item’s id must be ${CHOSEN_ID}`);
    return this.commands.execute(new SaveRubricItem(origin, { id, item: { ...body, id: itemId } }));
  }

  @Delete('instances/:id/rubric/:itemId')
  @Updates('Delete a rubric item that is not ticked on any work')
  deleteRubricItem(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Param('itemId') itemId: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new DeleteRubricItem(origin, { id, itemId }));
  }

  @Get('instances/:id/recipients/:personId/marks')
  @Returns(RecipientMarks, 'How one student’s newest work is marked so far')
  getMarks(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @IdParam('personId', 'Recipient') personId: string,
  ): Promise<RecipientMarks> {
    return this.queries.execute(new GetMarkSheet(access, { instanceId, personId }));
  }

  @Post('instances/:id/recipients/:personId/marks')
  @Updates('Save one student’s mark for a question or for the whole, without returning the work')
  markWork(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @IdParam('personId', 'Recipient') personId: string,
    @Body() body: WorkMarking,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MarkWork(origin, { ...body, id, personId }));
  }

  @Post('instances/:id/release')
  @Updates('Return all work that is fully marked, and mail the marks that were held')
  @ApiBody({ type: Releasing, required: false })
  releaseMarks(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: Releasing,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ReleaseMarks(origin, { ...body, id }));
  }
}

@Module({
  controllers: [MarkingController, QuestionsController],
  providers: [
    ...markingHandlers,
    ...questionQueryHandlers,
    sqlQueryHandler(ListInbox, listInbox),
    sqlQueryHandler(GetDesk, getDesk),
    sqlQueryHandler(GetMarkSheet, getMarkSheet),
  ],
})
export class MarkingModule {}
