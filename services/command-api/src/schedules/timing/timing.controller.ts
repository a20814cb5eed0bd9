import type { Origin } from '@chalkpost/event-store';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { findInOtherZones, listDecisions } from '@chalkpost/schedules';
import { Body, Controller, Get, Module, Post, Query } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { SendStep, SendStepHandler, SkipStep, SkipStepHandler } from './decide-step';
import { CancelHeld, heldHandlers, SendHeld } from './held.commands';
import { MoveToOwnZone, MoveToOwnZoneHandler } from './move-to-own-zone';
import { DecisionPage, NewDueDate, OtherZones, StepToSend, StepToSkip } from './timing.dto';

class ListDecisions extends AccessQuery<Paging, DecisionPage> {}
class FindInOtherZones extends AccessQuery<void, OtherZones> {}

/** Fixes when homework is sent: after downtime, for students who are stuck, and after a change of zone. */
@Controller('api/v1')
class TimingController extends BusController {
  @Get('decisions')
  @Returns(DecisionPage, 'Homework that will not leave until the teacher sends or drops it')
  listDecisions(@CallerAccess() access: Access, @Query() query: ListQuery): Promise<DecisionPage> {
    return this.queries.execute(new ListDecisions(access, paged(query)));
  }

  @Post('instances/:id/send-held')
  @Updates('Give held homework a new due date, and send it. Those who got it in time keep theirs')
  sendHeld(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Homework') id: string,
    @Body() body: NewDueDate,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SendHeld(origin, { ...body, id }));
  }

  @Post('instances/:id/cancel-held')
  @Updates('Cancel held homework. Those who got it in time still owe it')
  cancelHeld(@CallerOrigin() origin: Origin, @IdParam('id', 'Homework') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new CancelHeld(origin, { id }));
  }

  @Post('runs/:id/send-step')
  @Updates('Send a held step, or a waiting step to those who are stuck at it')
  sendStep(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Run') id: string,
    @Body() body: StepToSend,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SendStep(origin, { ...body, id }));
  }

  @Post('runs/:id/skip-step')
  @Updates('Skip a held step, or a waiting step for those who are stuck at it')
  skipStep(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Run') id: string,
    @Body() body: StepToSkip,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SkipStep(origin, { ...body, id }));
  }

  @Get('schedules/other-zones')
  @Returns(OtherZones, 'What is still to leave, and keeps to another zone than the teacher’s')
  findInOtherZones(@CallerAccess() access: Access): Promise<OtherZones> {
    return this.queries.execute(new FindInOtherZones(access));
  }

  @Post('schedules/move-to-own-zone')
  @Updates('Move all of that to the teacher’s zone, keeping its dates and times on the clock')
  moveToOwnZone(@CallerOrigin() origin: Origin): Promise<CommandReceipt> {
    return this.commands.execute(new MoveToOwnZone(origin, undefined));
  }
}

@Module({
  controllers: [TimingController],
  providers: [
    ...heldHandlers,
    SendStepHandler,
    SkipStepHandler,
    MoveToOwnZoneHandler,
    sqlQueryHandler(ListDecisions, listDecisions),
    sqlQueryHandler(FindInOtherZones, findInOtherZones),
  ],
})
export class TimingModule {}
