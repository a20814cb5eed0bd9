import type { Origin } from '@chalkpost/event-store';
import { listAnswers, listQuestions, type QuestionFigures, type QuestionsView } from '@chalkpost/homework';
import { markdownExcerpt } from '@chalkpost/mail';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { shownMarking } from '../assignments/shown-marking';
import { AnswersMarking, KeyChanges } from './marking-input.dto';
import { ChangeKey, MarkAnswers } from './marking.commands';
import { AnswerPage, QuestionPage } from './marking.dto';

class ListQuestions extends AccessQuery<string, QuestionsView> {}
class ListAnswers extends AccessQuery<Paging & { instanceId: string; questionId: string }, AnswerPage> {}

export const questionQueryHandlers = [
  sqlQueryHandler(ListQuestions, listQuestions),
  sqlQueryHandler(ListAnswers, listAnswers),
];

@Controller('api/v1/instances/:id/questions')
export class QuestionsController extends BusController {
  @Get()
  @Returns(QuestionPage, 'A sent worksheet’s questions with their keys, and how each went, on one page')
  async listQuestions(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') id: string,
  ): Promise<QuestionPage> {
    const { figures, ...homework } = await this.queries.execute(new ListQuestions(access, id));
    const items = shownMarking(homework).questions.map((question) => ({
      ...question,
      excerpt: markdownExcerpt(question.prompt),
      ...(figures[question.id] as QuestionFigures),
    }));
    return { items, nextCursor: null };
  }

  @Get(':questionId/answers')
  @Returns(AnswerPage, 'The answers to a question, with equal answers as one and the most common first')
  listAnswers(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @Param('questionId') questionId: string,
    @Query() query: ListQuery,
  ): Promise<AnswerPage> {
    return this.queries.execute(new ListAnswers(access, { ...paged(query), instanceId, questionId }));
  }

  @Post(':questionId/mark')
  @Updates('Mark a group of equal answers, and those that come later. A student’s own mark stays')
  markAnswers(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Param('questionId') questionId: string,
    @Body() body: AnswersMarking,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new MarkAnswers(origin, { ...body, id, questionId }));
  }

  @Post(':questionId/key')
  @Updates('Change a question’s key. All are marked again, except where the teacher has marked by hand')
  changeKey(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Param('questionId') questionId: string,
    @Body() body: KeyChanges,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ChangeKey(origin, { ...body, id, questionId }));
  }
}
