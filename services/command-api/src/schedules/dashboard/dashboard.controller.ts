import type { Access } from '@chalkpost/rules';
import { getDashboard, type DashboardView } from '@chalkpost/schedules';
import { Controller, Get, Module } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';

class Dashboard implements DashboardView {
  @ResponseField.count('Sendings that are pending, sent, due or overdue.') activeAssignments!: number;
  @ResponseField.count() totalGroups!: number;
  @ResponseField.count() people!: number;
  @ResponseField.count('Hand-ins that await review.') pendingSubmissions!: number;
  @ResponseField.count('Those of the active sendings that have not left yet.') scheduled!: number;
  @ResponseField.count('Plans and repeats that are running or paused.') activeRuns!: number;
  @ResponseField.count('Held sendings, and held or stuck steps. `GET /decisions` lists them.')
  decisions!: number;
  @ResponseField.count('Recipients who are overdue.') late!: number;
  @ResponseField.count('Recipients whom homework has not reached, unless it was due over 14 days ago.')
  undelivered!: number;
  @ApiProperty({ description: 'Whether the teacher has ever assigned homework.' }) hasAssigned!: boolean;
}

class GetDashboard extends AccessQuery<void, Dashboard> {}

@Controller('api/v1/dashboard')
class DashboardController extends BusController {
  @Get()
  @Returns(Dashboard, 'The dashboard’s figures')
  getDashboard(@CallerAccess() access: Access): Promise<Dashboard> {
    return this.queries.execute(new GetDashboard(access));
  }
}

@Module({
  controllers: [DashboardController],
  providers: [sqlQueryHandler(GetDashboard, (db, access, _, now) => getDashboard(db, access, now))],
})
export class DashboardModule {}
