import { listActivity, type ActivityFilter, type ActivityView } from '@chalkpost/read-models';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { Gives } from '../http/gives';
import { paged, PageOf, SubjectQuery } from '../http/lists';
import { Shown } from '../http/shown';

const PAGE_SIZE = 25;

class Activity implements ActivityView {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'Such as `assignment_sent` or `member_joined`. More may be added.' })
  activityType!: string;
  @ApiProperty() title!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ description: 'The teacher’s id, a person’s id, or `system`.' }) actorId!: string;
  @Shown.id('or null') personId!: string | null;
  @Shown.textOrNull() personName!: string | null;
  @Shown.id('or null') groupId!: string | null;
  @Shown.textOrNull() groupName!: string | null;
  @Shown.id('or null') assignmentId!: string | null;
  @Shown.textOrNull() assignmentTitle!: string | null;
  @Shown.id('or null') instanceId!: string | null;
  @Shown.id('or null') runId!: string | null;
  @ApiProperty({ description: 'Whether its person, group or assignment has since been deleted.' })
  subjectDeleted!: boolean;
  @Shown.time() createdAt!: Date;
}

class ActivityPage extends PageOf(Activity) {}

class ListActivity extends TeacherQuery<ActivityFilter, ActivityPage> {}

@Controller('api/v1/activity')
class ActivityController extends BusController {
  @Get()
  @Gives(ActivityPage, 'The activity feed, newest first')
  listActivity(@Teacher() teacher: string, @Query() query: SubjectQuery): Promise<ActivityPage> {
    return this.queries.execute(new ListActivity(teacher, paged(query, PAGE_SIZE)));
  }
}

@Module({ controllers: [ActivityController], providers: [answer(ListActivity, listActivity)] })
export class ActivityModule {}
