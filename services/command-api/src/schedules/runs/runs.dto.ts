import {
  deliveries,
  limits,
  recipientStatuses,
  type Delivery,
  type RecipientStatus,
} from '@chalkpost/contract';
import {
  runActions,
  runStatuses,
  skipReasons,
  stepActions,
  type PersonProgress,
  type RunAction,
  type RunStepView,
  type RunView,
  type SkipReason,
  type StepAction,
  type StepProgress,
} from '@chalkpost/schedules';
import { ApiProperty, PickType } from '@nestjs/swagger';
import { NewInstance } from '../../homework/instances/instances.dto';
import {
  DateField,
  DateListField,
  DaysField,
  TimeOfDayField,
  WeekdaysField,
} from '../../http/calendar-fields';
import { FlagField, IdField } from '../../http/fields';
import { ListQuery, PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { GroupName } from '../../roster/groups/groups.dto';
import { DUE_AFTER } from '../plans/plans.dto';

export class RunStart extends PickType(NewInstance, [
  'personId',
  'groupId',
  'groupIds',
  'remindersEnabled',
  'reminderFrequencyDays',
]) {
  @DateField({ description: 'Today or later. What was to leave earlier today leaves now.' })
  startDate!: string;
  @TimeOfDayField('In the teacher’s zone. 09:00 unless set.') sendTime?: string;
}

export class NewRepeat extends RunStart {
  @IdField('Assignment') assignmentId!: string;
  @WeekdaysField() weekdays!: number[];
  @DateField({ description: 'The last day on which it may leave.' }) endDate!: string;
  @DateListField(
    Math.ceil(limits.runDays / 7) + 1,
    'Any day of each week, from Monday to Sunday, in which nothing is sent.',
  )
  skippedWeeks?: string[];
  @DaysField(0, { presence: 'optional', description: DUE_AFTER }) dueAfterDays?: number;
}

export class Shift {
  @DaysField(-limits.runDays, { description: 'Later, or earlier if less than 0.' }) days!: number;
  @DateField({ presence: 'optional', description: 'Only the steps that are to leave on this day or later.' })
  from?: string;
}

export class WeekToSkip {
  @DateField({ description: 'Any day of it.' }) week!: string;
}

export class RunQuery extends ListQuery {
  @IdField('Plan', { presence: 'optional' }) planId?: string;
  @IdField('Group', { presence: 'optional' }) groupId?: string;
  @IdField('Person', { presence: 'optional', description: 'Also through their groups.' }) personId?: string;
  @IdField('Assignment', { presence: 'optional' }) assignmentId?: string;
  @FlagField('Only those that are running or paused or, if false, only the others.') active?: boolean;
}

class RunStep implements RunStepView {
  @ResponseField.count('Its place, from 0.') step!: number;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ApiProperty() assignmentDeleted!: boolean;
  @ResponseField.textOrNull('Null, like `sendAt` and `dueDate`, if it waits for a hand-in.') sendDate!:
    string | null;
  @ResponseField.time('or null') sendAt!: Date | null;
  @ResponseField.time('or null') dueDate!: Date | null;
  /** Set if it was held, and the teacher has sent it since. */
  @ResponseField.time('or null') newDueDate!: Date | null;
  @ResponseField.count() dueAfterDays!: number;
  @ResponseField.id('or null') instanceId!: string | null;
  @ResponseField.oneOf(skipReasons, 'or null') skipped!: SkipReason | null;
  @ApiProperty({ description: 'It was `missed`, and waits for `send-step` or `skip-step`.' }) held!: boolean;
  @ApiProperty({ description: 'Its sending was canceled.' }) canceled!: boolean;
  @ResponseField.count('People who can never pass the step before, and wait for `send-step` or `skip-step`.')
  stuckCount!: number;
  @ApiProperty({ description: 'Its mail has left for at least one recipient.' }) mailed!: boolean;
  @ApiProperty({ description: 'False for homework with nothing to hand in.' }) expectsWork!: boolean;
  @ResponseField.count('Without those for whom it was canceled.') recipientCount!: number;
  @ResponseField.count('Recipients who have handed in, or are done.') submittedCount!: number;
  @ResponseField.actions(stepActions) allowedActions!: StepAction[];
}

export class Run implements RunView {
  @ResponseField.id() id!: string;
  @ResponseField.id('or null') planId!: string | null;
  @ApiProperty({ type: [Number], nullable: true, description: 'Null unless it is a weekly repeat.' })
  weekdays!: number[] | null;
  @ApiProperty() title!: string;
  @ResponseField.id('or null') personId!: string | null;
  @ResponseField.textOrNull() personName!: string | null;
  @ApiProperty({ type: [GroupName] }) groups!: GroupName[];
  @ResponseField.oneOf(runStatuses) status!: RunView['status'];
  @ApiProperty() timeZone!: string;
  @ApiProperty() sendTime!: string;
  @ApiProperty() remindersEnabled!: boolean;
  @ResponseField.count() reminderFrequencyDays!: number;
  @ResponseField.time('or null') nextSendAt!: Date | null;
  @ApiProperty({ type: [RunStep] }) steps!: RunStep[];
  @ResponseField.actions(runActions) allowedActions!: RunAction[];
  @ResponseField.time() createdAt!: Date;
}

export class RunPage extends PageOf(Run) {}

class RunProgressCell implements StepProgress {
  @ResponseField.count() step!: number;
  @ResponseField.oneOf(recipientStatuses) status!: RecipientStatus;
  @ResponseField.oneOf(deliveries) delivery!: Delivery;
  @ApiProperty() held!: boolean;
  @ResponseField.time() dueDate!: Date;
  @ApiProperty() late!: boolean;
  @ApiProperty({ type: Number, nullable: true }) score!: number | null;
  @ResponseField.numberOrNull() maxScore!: number | null;
}

class RunProgress implements PersonProgress {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty({ description: 'False for someone who has left, and gets no more steps.' }) isMember!: boolean;
  @ApiProperty({ type: [RunProgressCell], description: 'Only the steps that they have been sent.' })
  steps!: RunProgressCell[];
  @ApiProperty({ type: [Number], description: 'The steps at which they are stuck.' }) stuckSteps!: number[];
  @ApiProperty({ type: [Number], description: 'The steps that were skipped for them.' })
  waivedSteps!: number[];
}

export class RunProgressPage extends PageOf(RunProgress) {}
