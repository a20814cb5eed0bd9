import { listSubmissions, type SubmissionFilter, type SubmissionView } from '@chalkpost/read-models';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Teacher } from '../auth/signed-in';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { IdField } from '../http/fields';
import { Gives } from '../http/gives';
import { ListQuery, paged, PageOf } from '../http/lists';
import { Shown } from '../http/shown';

class SubmissionQuery extends ListQuery {
  @IdField('Homework', { presence: 'optional' }) instanceId?: string;
  @IdField('Person', { presence: 'optional' }) personId?: string;
}

class Submission implements SubmissionView {
  @Shown.id() instanceId!: string;
  @Shown.id() assignmentId!: string;
  @Shown.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() title!: string;
  @ApiProperty() answer!: string;
  @Shown.time() submittedAt!: Date;
  @ApiProperty() late!: boolean;
}

class SubmissionPage extends PageOf(Submission) {}

class ListSubmissions extends TeacherQuery<SubmissionFilter, SubmissionPage> {}

@Controller('api/v1/submissions')
class SubmissionsController extends BusController {
  @Get()
  @Gives(SubmissionPage, 'Each recipient’s newest answer, newest first')
  listSubmissions(@Teacher() teacher: string, @Query() query: SubmissionQuery): Promise<SubmissionPage> {
    return this.queries.execute(new ListSubmissions(teacher, paged(query)));
  }
}

@Module({ controllers: [SubmissionsController], providers: [answer(ListSubmissions, listSubmissions)] })
export class SubmissionsModule {}
