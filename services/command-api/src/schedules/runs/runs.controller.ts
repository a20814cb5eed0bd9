import type { Origin } from '@chalkpost/event-store';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { getRun, listRunProgress, listRuns, type RunFilter } from '@chalkpost/schedules';
import { Body, Controller, Get, Module, Post, Query } from '@nestjs/common';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { CancelRun, commandHandlers, PauseRun, ResumeRun, ShiftRun, SkipWeek } from './runs.commands';
import { NewRepeat, Run, RunPage, RunProgressPage, RunQuery, RunStart, Shift, WeekToSkip } from './runs.dto';
import { AssignPlan, startHandlers, StartRepeat } from './start-run';

class ListRuns extends AccessQuery<RunFilter, RunPage> {}
class GetRun extends AccessQuery<string, Run> {}
class ListRunProgress extends AccessQuery<Paging & { id: string }, RunProgressPage> {}

@Controller('api/v1')
class RunsController extends BusController {
  @Post('plans/:id/assign')
  @Creates('Start a run of a plan, and answer with the run’s id')
  assignPlan(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Plan') id: string,
    @Body() start: RunStart,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new AssignPlan(origin, { ...start, id }));
  }

  @Post('repeats')
  @Creates('Send homework every week on chosen days, and answer with the run’s id')
  startRepeat(@CallerOrigin() origin: Origin, @Body() repeat: NewRepeat): Promise<CommandReceipt> {
    return this.commands.execute(new StartRepeat(origin, repeat));
  }

  @Get('runs')
  @Returns(RunPage, 'Assigned plans and weekly repeats, newest first')
  listRuns(@CallerAccess() access: Access, @Query() query: RunQuery): Promise<RunPage> {
    return this.queries.execute(new ListRuns(access, paged(query)));
  }

  @Get('runs/:id')
  @Returns(Run, 'One run, with its steps')
  getRun(@CallerAccess() access: Access, @IdParam('id', 'Run') id: string): Promise<Run> {
    return this.queries.execute(new GetRun(access, id));
  }

  @Get('runs/:id/progress')
  @Returns(RunProgressPage, 'Where each person stands with each step, by name')
  listRunProgress(
    @CallerAccess() access: Access,
    @IdParam('id', 'Run') id: string,
    @Query() query: ListQuery,
  ): Promise<RunProgressPage> {
    return this.queries.execute(new ListRunProgress(access, { ...paged(query), id }));
  }

  @Post('runs/:id/pause')
  @Updates('Send no further step until the run is resumed')
  pauseRun(@CallerOrigin() origin: Origin, @IdParam('id', 'Run') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new PauseRun(origin, { id }));
  }

  @Post('runs/:id/resume')
  @Updates('Go on. A repeat skips the days that have passed, and a plan that is behind goes on from today')
  resumeRun(@CallerOrigin() origin: Origin, @IdParam('id', 'Run') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new ResumeRun(origin, { id }));
  }

  @Post('runs/:id/shift')
  @Updates('Move the steps of a plan that have not been sent')
  shiftRun(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Run') id: string,
    @Body() shift: Shift,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new ShiftRun(origin, { ...shift, id }));
  }

  @Post('runs/:id/skip-week')
  @Updates('Leave out what was to be sent in one week')
  skipWeek(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Run') id: string,
    @Body() week: WeekToSkip,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new SkipWeek(origin, { ...week, id }));
  }

  @Post('runs/:id/cancel')
  @Updates('Send no further step. Work that has been sent stays open')
  cancelRun(@CallerOrigin() origin: Origin, @IdParam('id', 'Run') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new CancelRun(origin, { id }));
  }
}

@Module({
  controllers: [RunsController],
  providers: [
    ...startHandlers,
    ...commandHandlers,
    sqlQueryHandler(ListRuns, listRuns),
    sqlQueryHandler(GetRun, getRun),
    sqlQueryHandler(ListRunProgress, listRunProgress),
  ],
})
export class RunsModule {}
