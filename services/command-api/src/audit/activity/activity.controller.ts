import { listActivity, type ActivityFilter, type ActivityView } from '@chalkpost/audit';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { paged, PageOf, SubjectQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';

const PAGE_SIZE = 25;

class Activity implements ActivityView {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'Such as `assignment_sent` or `member_joined`. More may be added.' })
  activityType!: string;
  @ApiProperty() title!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ description: 'The teacher’s id, a person’s id, or `system`.' }) actorId!: string;
  @ResponseField.id('or null') personId!: string | null;
  @ResponseField.textOrNull() personName!: string | null;
  @ResponseField.id('or null') groupId!: string | null;
  @ResponseField.textOrNull() groupName!: string | null;
  @ResponseField.id('or null') assignmentId!: string | null;
  @ResponseField.textOrNull() assignmentTitle!: string | null;
  @ResponseField.id('or null') instanceId!: string | null;
  @ResponseField.id('or null') runId!: string | null;
  @ApiProperty({ description: 'Whether its person, group or assignment has since been deleted.' })
  subjectDeleted!: boolean;
  @ResponseField.time() createdAt!: Date;
}

class ActivityPage extends PageOf(Activity) {}

class ListActivity extends AccessQuery<ActivityFilter, ActivityPage> {}

@Controller('api/v1/activity')
class ActivityController extends BusController {
  @Get()
  @Returns(ActivityPage, 'The activity feed, newest first')
  listActivity(@CallerAccess() access: Access, @Query() query: SubjectQuery): Promise<ActivityPage> {
    return this.queries.execute(new ListActivity(access, paged(query, PAGE_SIZE)));
  }
}

@Module({ controllers: [ActivityController], providers: [sqlQueryHandler(ListActivity, listActivity)] })
export class ActivityModule {}
