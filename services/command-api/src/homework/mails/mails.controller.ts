import { listMails, listReplies, MailPreviews, type MailFilter, type ReplyFilter } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { Body, Controller, Get, HttpCode, Module, Post, Query } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged, WorkQuery } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { MailPage, MailPreview, OriginalText, PreviewRequest, ReplyPage } from './mails.dto';
import { PreviewFrameController } from './preview-frame.controller';
import { PreviewMail, PreviewMailHandler } from './preview-mail';
import { ReadOriginal, ReadOriginalHandler } from './read-original';

class ListMails extends AccessQuery<MailFilter, MailPage> {}
class ListReplies extends AccessQuery<ReplyFilter, ReplyPage> {}

@Controller('api/v1')
class MailsController extends BusController {
  @Get('mails')
  @Returns(MailPage, 'The communication log: each message to a student or a guardian, newest first')
  listMails(@CallerAccess() access: Access, @Query() query: WorkQuery): Promise<MailPage> {
    return this.queries.execute(new ListMails(access, paged(query)));
  }

  @Post('mails/preview')
  @HttpCode(200)
  @Returns(
    MailPreview,
    'The mail that a sending would bring its first recipient. Only the homework must be given',
  )
  previewMail(@CallerAccess() access: Access, @Body() proposed: PreviewRequest): Promise<MailPreview> {
    return this.queries.execute(new PreviewMail(access, proposed));
  }

  @Get('replies')
  @Returns(ReplyPage, 'Replies to homework mail, newest first')
  listReplies(@CallerAccess() access: Access, @Query() query: WorkQuery): Promise<ReplyPage> {
    return this.queries.execute(new ListReplies(access, paged(query)));
  }

  @Get('originals/:id')
  @Returns(OriginalText, 'A reply’s `original` as plain text, with the tokens of links hidden')
  readOriginal(@CallerAccess() access: Access, @IdParam('id', 'Message') id: string): Promise<OriginalText> {
    return this.queries.execute(new ReadOriginal(access, id));
  }
}

@Module({
  controllers: [MailsController, PreviewFrameController],
  providers: [
    MailPreviews,
    PreviewMailHandler,
    ReadOriginalHandler,
    sqlQueryHandler(ListMails, listMails),
    sqlQueryHandler(ListReplies, listReplies),
  ],
})
export class MailsModule {}
