import {
  listAttempts,
  listOwed,
  listSubmissions,
  type OwedFilter,
  type SubmissionFilter,
} from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { RecipientPage } from '../recipients/recipients.dto';
import { AttemptsController, ListAttempts } from './attempts.controller';
import { feedbackRenderer } from './feedback-html';
import { PendingQuery, SubmissionPage, SubmissionQuery } from './submissions.dto';

class ListSubmissions extends AccessQuery<SubmissionFilter, SubmissionPage> {}
class ListOwed extends AccessQuery<OwedFilter, RecipientPage> {}

@Controller('api/v1/submissions')
class SubmissionsController extends BusController {
  @Get()
  @Returns(SubmissionPage, 'Each recipient’s newest hand-in, newest first')
  async listSubmissions(
    @CallerAccess() access: Access,
    @Query() query: SubmissionQuery,
  ): Promise<SubmissionPage> {
    const page = await this.queries.execute(new ListSubmissions(access, paged(query)));
    return { ...page, items: page.items.map(feedbackRenderer()) };
  }

  @Get('pending')
  @Returns(RecipientPage, 'Who still owes work, across all sendings, by due time')
  listPending(@CallerAccess() access: Access, @Query() query: PendingQuery): Promise<RecipientPage> {
    return this.queries.execute(new ListOwed(access, paged(query)));
  }
}

@Module({
  controllers: [SubmissionsController, AttemptsController],
  providers: [
    sqlQueryHandler(ListSubmissions, listSubmissions),
    sqlQueryHandler(ListOwed, listOwed),
    sqlQueryHandler(ListAttempts, listAttempts),
  ],
})
export class SubmissionsModule {}
