import type { Access } from '@chalkpost/rules';
import { listSent, listSentDays, type SentDaysFilter, type SentListFilter } from '@chalkpost/schedules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { SendingPage, SentDays, SentDaysQuery, SentQuery } from './sent.dto';

class ListSent extends AccessQuery<SentListFilter, SendingPage> {}
class ListSentDays extends AccessQuery<SentDaysFilter, SentDays> {}

@Controller('api/v1/sent')
class SentController extends BusController {
  @Get()
  @Returns(SendingPage, 'Every sending, past, open and coming, with the steps that runs have yet to send')
  listSent(@CallerAccess() access: Access, @Query() query: SentQuery): Promise<SendingPage> {
    return this.queries.execute(new ListSent(access, paged(query)));
  }

  @Get('days')
  @Returns(SentDays, 'For a calendar: what is due on each day, and what is still to leave on it')
  listSentDays(@CallerAccess() access: Access, @Query() query: SentDaysQuery): Promise<SentDays> {
    return this.queries.execute(new ListSentDays(access, { ...query, perDay: query.perDay ?? 3 }));
  }
}

@Module({
  controllers: [SentController],
  providers: [sqlQueryHandler(ListSent, listSent), sqlQueryHandler(ListSentDays, listSentDays)],
})
export class SentModule {}
