import { listChosenPeople, listGroupParts, type ChosenFilter } from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { ChosenAddresseePage, InstancePartPage } from './audience.dto';

class ListGroupParts extends AccessQuery<Paging & { instanceId: string }, InstancePartPage> {}
class ListChosenPeople extends AccessQuery<ChosenFilter, ChosenAddresseePage> {}

@ApiTags('Instances')
@Controller('api/v1')
class AudienceController extends BusController {
  @Get('instances/:id/groups')
  @Returns(InstancePartPage, 'Each group’s part of a sending. Someone in two of them counts in both')
  listGroupParts(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @Query() query: ListQuery,
  ): Promise<InstancePartPage> {
    return this.queries.execute(new ListGroupParts(access, { ...paged(query), instanceId }));
  }

  @Get('instances/:id/people')
  @Returns(
    ChosenAddresseePage,
    'The people of a sending to several chosen people, by name, also before it leaves',
  )
  listChosenPeople(
    @CallerAccess() access: Access,
    @IdParam('id', 'Homework') instanceId: string,
    @Query() query: ListQuery,
  ): Promise<ChosenAddresseePage> {
    return this.queries.execute(new ListChosenPeople(access, { ...paged(query), instanceId }));
  }

  @Get('assignments/:id/people')
  @Returns(
    ChosenAddresseePage,
    'The people of all its sendings to several chosen people, unless those are canceled',
  )
  listPeopleChosenForAssignment(
    @CallerAccess() access: Access,
    @IdParam('id', 'Assignment') assignmentId: string,
    @Query() query: ListQuery,
  ): Promise<ChosenAddresseePage> {
    return this.queries.execute(new ListChosenPeople(access, { ...paged(query), assignmentId }));
  }
}

@Module({
  controllers: [AudienceController],
  providers: [
    sqlQueryHandler(ListGroupParts, listGroupParts),
    sqlQueryHandler(ListChosenPeople, listChosenPeople),
  ],
})
export class AudienceModule {}
