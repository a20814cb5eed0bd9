import { deliveries, limits, recipientStatuses } from '@chalkpost/contract';
import {
  assignmentTypes,
  layouts,
  USUAL_HOMEWORK_LIMIT,
  type GradebookColumnView,
  type GradebookFilter,
  type GradebookGroupView,
  type GradebookRowView,
  type GradebookView,
  type Layout,
  type Mark,
  type Totals,
} from '@chalkpost/homework';
import { faults } from '@chalkpost/mail';
import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { DateField } from '../../http/calendar-fields';
import { ChoiceField, CountField, IdField } from '../../http/fields';
import { ListQuery, PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

class Filter implements GradebookFilter {
  @IdField('Group', { presence: 'optional', description: 'Without it, all people and all homework.' })
  groupId?: string;

  @DateField({ presence: 'optional', description: 'Only homework due on or after this day.' }) from?: string;
  @DateField({ presence: 'optional', description: 'Only homework due on or before this day.' }) to?: string;
}

export class GradebookQuery extends IntersectionType(Filter, ListQuery) {
  @CountField(1_000_000, 'Which page of homework, from 1 for the latest.') homeworkPage?: number;

  @CountField(limits.pageSize, `How much homework such a page has. ${USUAL_HOMEWORK_LIMIT} if not given.`)
  homeworkLimit?: number;
}

export class ExportQuery extends Filter {
  @ChoiceField(layouts, '`grid` (the default) has a row for each person, and `list` for each piece of work.')
  layout?: Layout;
}

export class GradebookTotals implements Totals {
  @ResponseField.count('Sent, and not canceled.') assigned!: number;
  @ResponseField.count('Handed in or done.') completed!: number;
  @ResponseField.count('Handed in late.') late!: number;
  @ResponseField.count('Overdue or missed.') missing!: number;
  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'The mean of the scores, whatever their maxima.',
  })
  averageScore!: number | null;
  @ApiProperty({ description: 'The sum of the scores that have a maximum.' }) points!: number;
  @ApiProperty({ description: 'The sum of those maxima.' }) maxPoints!: number;
  @ApiProperty({ type: Number, nullable: true, description: '`points` over `maxPoints`, to two decimals.' })
  percent!: number | null;
}

class GradebookMark implements Mark {
  @ResponseField.id() instanceId!: string;
  @ResponseField.oneOf(recipientStatuses) status!: Mark['status'];
  @ResponseField.oneOf(deliveries) delivery!: Mark['delivery'];
  @ResponseField.oneOf(faults, 'or null') deliveryFault!: Mark['deliveryFault'];
  @ResponseField.time() dueDate!: Date;
  @ResponseField.time('or null') submittedAt!: Date | null;
  @ApiProperty() late!: boolean;
  @ResponseField.time('or null') onTimeAt!: Date | null;
  @ApiProperty() held!: boolean;
  @ApiProperty() redo!: boolean;
  @ApiProperty({ type: Number, nullable: true }) score!: number | null;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty() marksHeld!: boolean;
  @ResponseField.time('or null') reviewedAt!: Date | null;
}

class GradebookMarkElsewhere extends GradebookMark {
  @ResponseField.id() insteadOf!: string;
}

class GradebookRow implements GradebookRowView {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ApiProperty({ description: 'No longer in the group. Such people come last.' }) hasLeft!: boolean;
  @ApiProperty({ type: GradebookTotals, description: 'Over every page of homework.' }) totals!: Totals;
  @ApiProperty({ type: [GradebookMark], description: 'For what they were sent of `homework`.' })
  marks!: Mark[];
  @ApiProperty({
    type: [GradebookMarkElsewhere],
    description: 'For what they had of `homework` in another sending.',
  })
  marksElsewhere!: GradebookRowView['marksElsewhere'];
}

class GradebookColumn implements GradebookColumnView {
  @ResponseField.id() instanceId!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: GradebookColumnView['type'];
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty({ description: 'The name of its person, or those of its groups.' }) to!: string;
  @ResponseField.time() dueDate!: Date;
  @ApiProperty({
    type: GradebookTotals,
    description: 'Over every page of people, and the work of deleted people.',
  })
  totals!: Totals;
  @ApiProperty({
    type: [String],
    description: 'The ids of up to 1,000 people whose marks are held or not returned.',
  })
  toReturn!: string[];
}

class GradebookGroup implements GradebookGroupView {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() archived!: boolean;
  @ApiProperty() deleted!: boolean;
}

export class GradebookGroupPage extends PageOf(GradebookGroup) {}

export class Gradebook extends PageOf(GradebookRow) implements GradebookView {
  @ResponseField.textOrNull() groupName!: string | null;
  @ApiProperty() groupArchived!: boolean;
  @ApiProperty() groupDeleted!: boolean;
  @ApiProperty({ type: [GradebookColumn], description: 'The latest due time first.' })
  homework!: GradebookColumn[];
  @ResponseField.count('On all its pages.') homeworkCount!: number;
}
