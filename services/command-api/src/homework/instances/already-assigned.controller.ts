import type { Access } from '@chalkpost/rules';
import { findAlreadyAssigned, type AlreadyAssignedView, type Proposal } from '@chalkpost/schedules';
import { Controller, Get, Module, Query } from '@nestjs/common';
import { ApiProperty, OmitType } from '@nestjs/swagger';
import { CallerAccess } from '../../auth/guards/signed-in';
import { ProposedSending } from '../../billing/billing.dto';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { IdField } from '../../http/fields';
import { ResponseField } from '../../http/response-fields';
import { Returns } from '../../http/returns';
import { groupsNamedIn } from './groups-named';

class AlreadyAssignedQuery extends OmitType(ProposedSending, ['scheduledSendDate']) {
  @IdField('Assignment', { presence: 'optional', description: 'Give this or `planId`.' })
  assignmentId?: string;
  @IdField('Plan', { presence: 'optional' }) planId?: string;
}

class AlreadyAssigned implements AlreadyAssignedView {
  @ResponseField.count('Those who have had it or are going to, unless it was canceled for them.')
  count!: number;
  @ResponseField.count('Those of them for whom it is still open or scheduled.') openCount!: number;
  @ApiProperty({ type: [String], description: 'The first three.' }) names!: string[];
}

class FindAlreadyAssigned extends AccessQuery<Proposal, AlreadyAssigned> {}

@Controller('api/v1/already-assigned')
class AlreadyAssignedController extends BusController {
  @Get()
  @Returns(AlreadyAssigned, 'Who would get this homework or plan a second time')
  findAlreadyAssigned(
    @CallerAccess() access: Access,
    @Query() query: AlreadyAssignedQuery,
  ): Promise<AlreadyAssigned> {
    const { assignmentId, planId, personId, personIds } = query;
    const proposal = { assignmentId, planId, personId, personIds, groupIds: groupsNamedIn(query) };
    return this.queries.execute(new FindAlreadyAssigned(access, proposal));
  }
}

@Module({
  controllers: [AlreadyAssignedController],
  providers: [sqlQueryHandler(FindAlreadyAssigned, findAlreadyAssigned)],
})
export class AlreadyAssignedModule {}
