import { insightPeriods, USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import type {
  Figures,
  InsightFilter,
  InsightsView,
  NamedFigures,
  SlippingView,
  WeekFigures,
} from '@chalkpost/homework';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { DateField } from '../../http/calendar-fields';
import { ChoiceField, IdField } from '../../http/fields';
import { ListQuery, PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class InsightQuery implements InsightFilter {
  @ChoiceField(
    insightPeriods,
    `How many weeks, ending with this one. ${USUAL_INSIGHT_PERIOD} if no dates are given.`,
  )
  weeks?: number;

  @DateField({ presence: 'optional', description: 'Only work due on or after this day.' }) from?: string;
  @DateField({ presence: 'optional', description: 'Only work due on or before this day.' }) to?: string;

  @IdField('Group', { presence: 'optional' }) groupId?: string;
}

export class InsightListQuery extends IntersectionType(InsightQuery, ListQuery) {}

const Percentage = (description: string): PropertyDecorator =>
  ApiProperty({ type: 'integer', nullable: true, description });

class WorkFigures implements Figures {
  @ResponseField.count('Pieces of work that fell due: the sum of the four outcomes.') owed!: number;
  @ResponseField.count() onTime!: number;
  @ResponseField.count() late!: number;
  @ResponseField.count('Marked as done with no hand-in.') tickedOff!: number;
  @ResponseField.count('Overdue or missed.') missing!: number;
  @Percentage('The percentage of what was owed that is not missing. Null if nothing was owed.')
  completion!: number | null;
  @Percentage('The percentage of hand-ins that were on time. Null if there were none.')
  punctuality!: number | null;
}

class WeekInsight extends WorkFigures implements WeekFigures {
  @ApiProperty({ format: 'date', description: 'In the teacher’s zone.' }) monday!: string;
  @ApiProperty({ format: 'date', description: 'Its first day within the period.' }) from!: string;
  @ApiProperty({ format: 'date', description: 'Its last day within the period.' }) to!: string;
}

export class Insights implements InsightsView {
  @ApiProperty({ type: WorkFigures }) total!: WorkFigures;
  @ApiProperty({ type: [WeekInsight], description: 'Oldest first.' }) weeks!: WeekInsight[];
  @ResponseField.count('How many weeks an item of `weeks` covers. More than 1 if there would be over 54.')
  weeksPerPoint!: number;
}

class NamedInsight extends WorkFigures implements NamedFigures {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() archived!: boolean;
}

export class NamedInsightPage extends PageOf(NamedInsight) {}

class SlippingPerson implements SlippingView {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty({ description: 'A sentence, fit to show.' }) reason!: string;
}

export class SlippingPage extends PageOf(SlippingPerson) {}
