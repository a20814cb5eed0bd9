import { findAlreadyAssigned, type AlreadyAssignedView, type Proposal } from '@chalkpost/read-models';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty, OmitType } from '@nestjs/swagger';
import { Teacher } from '../auth/signed-in';
import { ProposedSending } from '../billing/billing.dto';
import { BusController } from '../cqrs/bus-controller';
import { answer } from '../cqrs/handlers';
import { TeacherQuery } from '../cqrs/messages';
import { IdField } from '../http/fields';
import { Gives } from '../http/gives';
import { Shown } from '../http/shown';
import { groupsNamedIn } from './groups-named';

class AlreadyAssignedQuery extends OmitType(ProposedSending, ['scheduledSendDate']) {
  @IdField('Assignment', { presence: 'optional', description: 'Give this or `planId`.' })
  assignmentId?: string;
  @IdField('Plan', { presence: 'optional' }) planId?: string;
}

class AlreadyAssigned implements AlreadyAssignedView {
  @Shown.count('Those who have had it or are going to, unless it was canceled for them.') count!: number;
  @Shown.count('Those of them for whom it is still open or scheduled.') openCount!: number;
  @ApiProperty({ type: [String], description: 'The first three.' }) names!: string[];
}

class FindAlreadyAssigned extends TeacherQuery<Proposal, AlreadyAssigned> {}

@Controller('api/v1/already-assigned')
class AlreadyAssignedController extends BusController {
  @Get()
  @Gives(AlreadyAssigned, 'Who would get this homework or plan a second time')
  findAlreadyAssigned(
    @Teacher() teacher: string,
    @Query() query: AlreadyAssignedQuery,
  ): Promise<AlreadyAssigned> {
    const { assignmentId, planId, personId } = query;
    const proposal = { assignmentId, planId, personId, groupIds: groupsNamedIn(query) };
    return this.queries.execute(new FindAlreadyAssigned(teacher, proposal));
  }
}

@Module({
  controllers: [AlreadyAssignedController],
  providers: [answer(FindAlreadyAssigned, findAlreadyAssigned)],
})
export class AlreadyAssignedModule {}
