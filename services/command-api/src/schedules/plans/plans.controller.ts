import type { Origin } from '@chalkpost/event-store';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { getPlan, listPlans } from '@chalkpost/schedules';
import { Body, Controller, Delete, Get, Module, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CallerAccess, CallerOrigin } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { Creates, Updates, type CommandReceipt } from '../../http/command-routes';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { Conditional, IfMatch, ReturnsVersioned, setETag } from '../../http/versions';
import { planVersion } from './plan-version';
import { commandHandlers, CreatePlan, DeletePlan, EditPlan } from './plans.commands';
import { HomeworkPlan, HomeworkPlanPage, NewPlan, PlanChanges } from './plans.dto';

class ListPlans extends AccessQuery<Paging, HomeworkPlanPage> {}
class GetPlan extends AccessQuery<string, HomeworkPlan> {}

@Controller('api/v1/plans')
class PlansController extends BusController {
  @Get()
  @Returns(HomeworkPlanPage, 'Homework plans, newest first')
  listPlans(@CallerAccess() access: Access, @Query() query: ListQuery): Promise<HomeworkPlanPage> {
    return this.queries.execute(new ListPlans(access, paged(query)));
  }

  @Post()
  @Creates('Save a homework plan')
  createPlan(@CallerOrigin() origin: Origin, @Body() plan: NewPlan): Promise<CommandReceipt> {
    return this.commands.execute(new CreatePlan(origin, plan));
  }

  @Get(':id')
  @ReturnsVersioned(HomeworkPlan, 'One homework plan')
  async getPlan(
    @CallerAccess() access: Access,
    @IdParam('id', 'Plan') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<HomeworkPlan> {
    const plan = await this.queries.execute(new GetPlan(access, id));
    setETag(reply, planVersion(plan));
    return plan;
  }

  @Patch(':id')
  @Updates('Edit a plan. Its runs keep the steps that they started with')
  @Conditional()
  editPlan(
    @CallerOrigin() origin: Origin,
    @IdParam('id', 'Plan') id: string,
    @Body() changes: PlanChanges,
    @IfMatch() ifMatch?: string,
  ): Promise<CommandReceipt> {
    return this.commands.execute(new EditPlan(origin, { ...changes, id, ifMatch }));
  }

  @Delete(':id')
  @Updates('Delete a plan. Its runs go on')
  deletePlan(@CallerOrigin() origin: Origin, @IdParam('id', 'Plan') id: string): Promise<CommandReceipt> {
    return this.commands.execute(new DeletePlan(origin, { id }));
  }
}

@Module({
  controllers: [PlansController],
  providers: [...commandHandlers, sqlQueryHandler(ListPlans, listPlans), sqlQueryHandler(GetPlan, getPlan)],
})
export class PlansModule {}
