import type { Origin } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { FeedAddresses, listDueDates } from '@chalkpost/schedules';
import { Controller, Delete, Get, Module, Post } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { Revocations, RevocationsModule } from '../../auth/passwords/revocations';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';
import { CloseCalendarFeed, commandHandlers, OpenCalendarFeed } from './calendar.commands';
import { FeedController, ListDueDates } from './feed.controller';

class CalendarFeed {
  @ResponseField.textOrNull('Null while the feed is off. Whoever has it can read the calendar.') url!:
    string | null;
}

@Controller('api/v1/calendar-feed')
class CalendarController {
  constructor(
    private readonly commands: CommandDispatcher,
    private readonly addresses: FeedAddresses,
    private readonly revocations: Revocations,
  ) {}

  @Get()
  @Returns(CalendarFeed, 'The secret address of the calendar of due dates')
  async getCalendarFeed(@CallerAccess() access: Access): Promise<CalendarFeed> {
    await this.revocations.finish(access.workspace);
    return { url: await this.addresses.of(access.workspace) };
  }

  @Post()
  @Updates('Turn the calendar feed on. If it is on, it keeps its address')
  async turnOnCalendarFeed(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    await this.revocations.finish(origin.workspace);
    return this.commands.execute(new OpenCalendarFeed(origin, { replace: false }));
  }

  @Post('replace')
  @Updates('Give the calendar feed a new address, and end the old one')
  async replaceCalendarFeed(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    await this.revocations.finish(origin.workspace);
    return this.commands.execute(new OpenCalendarFeed(origin, { replace: true }));
  }

  @Delete()
  @Updates('Turn the calendar feed off. Its address never works again')
  turnOffCalendarFeed(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    return this.commands.execute(new CloseCalendarFeed(origin));
  }
}

@Module({
  imports: [RevocationsModule],
  controllers: [CalendarController, FeedController],
  providers: [...commandHandlers, FeedAddresses, sqlQueryHandler(ListDueDates, listDueDates)],
})
export class CalendarModule {}
