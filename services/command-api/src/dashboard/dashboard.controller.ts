import { getDashboard, type DashboardView } from '@chalkpost/read-models';
import { Controller, Get, Module } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Gives } from '../http/gives';
import { Shown } from '../http/shown';

class Dashboard implements DashboardView {
  @Shown.count('Sendings that are pending, sent, due or overdue.') activeAssignments!: number;
  @Shown.count() totalGroups!: number;
  @Shown.count() people!: number;
  @Shown.count('Hand-ins that await review.') pendingSubmissions!: number;
  @Shown.count('Those of the active sendings that have not left yet.') scheduled!: number;
  @Shown.count('Plans and repeats that are running or paused.') activeRuns!: number;
  @Shown.count('Held sendings, and held or stuck steps. `GET /decisions` lists them.') decisions!: number;
  @Shown.count('Recipients who are overdue.') late!: number;
  @Shown.count('Recipients whom homework has not reached, unless it was due over 14 days ago.')
  undelivered!: number;
  @ApiProperty({ description: 'Whether the teacher has ever assigned homework.' }) hasAssigned!: boolean;
}

class GetDashboard extends TeacherQuery<void, Dashboard> {}

@Controller('api/v1/dashboard')
class DashboardController extends BusController {
  @Get()
  @Gives(Dashboard, 'The dashboard’s figures')
  getDashboard(@Teacher() teacher: string): Promise<Dashboard> {
    return this.queries.execute(new GetDashboard(teacher));
  }
}

@Module({
  controllers: [DashboardController],
  providers: [answer(GetDashboard, (db, teacher, _, now) => getDashboard(db, teacher, now))],
})
export class DashboardModule {}
