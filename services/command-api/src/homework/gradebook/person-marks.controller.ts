import { getPersonTotals, listPersonMarks, listScaleAnswers } from '@chalkpost/homework';
import type { Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { Controller, Get, Query } from '@nestjs/common';
import { CallerAccess } from '../../auth/guards/signed-in';
import { BusController } from '../../cqrs/bus-controller';
import { sqlQueryHandler } from '../../cqrs/handlers';
import { AccessQuery } from '../../cqrs/messages';
import { ListQuery, paged } from '../../http/lists';
import { Returns } from '../../http/returns';
import { IdParam } from '../../http/validation';
import { GradebookTotals } from './gradebook.dto';
import { PersonMarkPage, ScaleSeriesPage } from './person-marks.dto';

class ListPersonMarks extends AccessQuery<Paging & { personId: string }, PersonMarkPage> {}
class GetPersonTotals extends AccessQuery<{ personId: string }, GradebookTotals> {}
class ListScaleAnswers extends AccessQuery<{ personId: string }, ScaleSeriesPage> {}

export const personMarkHandlers = [
  sqlQueryHandler(ListPersonMarks, listPersonMarks),
  sqlQueryHandler(GetPersonTotals, getPersonTotals),
  sqlQueryHandler(ListScaleAnswers, listScaleAnswers),
];

@Controller('api/v1/people/:id')
export class PersonMarksController extends BusController {
  @Get('marks')
  @Returns(PersonMarkPage, 'A person’s work that has a score, the latest due time first')
  listPersonMarks(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') personId: string,
    @Query() query: ListQuery,
  ): Promise<PersonMarkPage> {
    return this.queries.execute(new ListPersonMarks(access, { ...paged(query), personId }));
  }

  @Get('totals')
  @Returns(GradebookTotals, 'A person’s totals over all their work')
  getPersonTotals(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') personId: string,
  ): Promise<GradebookTotals> {
    return this.queries.execute(new GetPersonTotals(access, { personId }));
  }

  @Get('scales')
  @Returns(ScaleSeriesPage, 'A person’s latest answers to the scales that they answered last')
  listScaleAnswers(
    @CallerAccess() access: Access,
    @IdParam('id', 'Person') personId: string,
  ): Promise<ScaleSeriesPage> {
    return this.queries.execute(new ListScaleAnswers(access, { personId }));
  }
}
