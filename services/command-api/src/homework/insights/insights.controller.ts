import { Entitlements } from '@chalkpost/accounts';
import {
  getInsights,
  listGroupFigures,
  listPersonFigures,
  listSlipping,
  type InsightFilter,
} from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { CommandDispatcher } from '../../cqrs/command-dispatcher';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { InsightListQuery, InsightQuery, Insights, NamedInsightPage, SlippingPage } from './insights.dto';

class GetInsights extends AccessQuery<InsightFilter, Insights> {}
class ListGroupFigures extends AccessQuery<InsightFilter & Paging, NamedInsightPage> {}
class ListPersonFigures extends AccessQuery<InsightFilter & Paging, NamedInsightPage> {}
class ListSlipping extends AccessQuery<InsightFilter & Paging, SlippingPage> {}

@Controller('api/v1/insights')
class InsightsController extends BusController {
  constructor(
    commands: CommandDispatcher,
    queries: QueryBus,
    private readonly entitlements: Entitlements,
  ) {
    super(commands, queries);
  }

  @Get()
  @Returns(Insights, 'Completion and punctuality, in all and by week')
  getInsights(@CallerAccess() access: Access, @Query() query: InsightQuery): Promise<Insights> {
    return this.ask(new GetInsights(access, query));
  }

  @Get('groups')
  @Returns(NamedInsightPage, 'The figures of each group that owed work, newest group first')
  listGroupInsights(
    @CallerAccess() access: Access,
    @Query() query: InsightListQuery,
  ): Promise<NamedInsightPage> {
    return this.ask(new ListGroupFigures(access, paged(query)));
  }

  @Get('people')
  @Returns(NamedInsightPage, 'The figures of each person who owed work, by name')
  listPersonInsights(
    @CallerAccess() access: Access,
    @Query() query: InsightListQuery,
  ): Promise<NamedInsightPage> {
    return this.ask(new ListPersonFigures(access, paged(query)));
  }

  @Get('slipping')
  @Returns(SlippingPage, 'Who is slipping and why, longest run of missing work first')
  listSlipping(@CallerAccess() access: Access, @Query() query: InsightListQuery): Promise<SlippingPage> {
    return this.ask(new ListSlipping(access, paged(query)));
  }

  private async ask<Result>(query: AccessQuery<unknown, Result>): Promise<Result> {
    await this.entitlements.require(query.access.workspace, 'analytics');
    return this.queries.execute(query);
  }
}

@Module({
  controllers: [InsightsController],
  providers: [
    sqlQueryHandler(GetInsights, getInsights),
    sqlQueryHandler(ListGroupFigures, listGroupFigures),
    sqlQueryHandler(ListPersonFigures, listPersonFigures),
    sqlQueryHandler(ListSlipping, listSlipping),
  ],
})
export class InsightsModule {}
