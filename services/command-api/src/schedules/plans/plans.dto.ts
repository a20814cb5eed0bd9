import { DEFAULT_DAYS_TO_DO, limits } from '@chalkpost/contract';
import { planStatuses, type PlanStepView, type PlanView } from '@chalkpost/schedules';
import { ApiProperty, ApiPropertyOptional, OmitType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsObject, IsOptional, ValidateNested } from 'class-validator';
import { DaysField } from '../../http/calendar-fields';
import { FlagField, IdField, TextField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export const DUE_AFTER = `It is due at the end of the day, so many days after it leaves. ${DEFAULT_DAYS_TO_DO} unless set.`;

export class NewPlanStep {
  @IdField('Assignment') assignmentId!: string;

  @DaysField(0, { presence: 'optional', description: 'A week for each step before it, unless set.' })
  daysAfterStart?: number;

  @FlagField('In place of a day, each student gets it when they have handed in the step before.')
  waitsForHandIn?: boolean;

  @DaysField(0, { presence: 'optional', description: DUE_AFTER })
  dueAfterDays?: number;
}

export class NewPlan {
  @TextField('Plan name', limits.title) name!: string;
  @TextField('Description', limits.text, { presence: 'clearable' }) description?: string | null;

  @ApiPropertyOptional({ type: [NewPlanStep], maxItems: limits.planSteps })
  @IsOptional()
  @ValidateNested()
  @IsObject({ each: true })
  @ArrayMaxSize(limits.planSteps, { message: `A plan can have at most ${limits.planSteps} steps` })
  @IsArray()
  @Type(() => NewPlanStep)
  steps?: NewPlanStep[] | null;
}

export class PlanChanges extends OmitType(NewPlan, ['name']) {
  @TextField('Plan name', limits.title, { presence: 'optional' }) name?: string;
}

class HomeworkPlanStep implements PlanStepView {
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ApiProperty() assignmentDeleted!: boolean;
  @ApiProperty({ type: 'integer', nullable: true }) daysAfterStart!: number | null;
  @ApiProperty() waitsForHandIn!: boolean;
  @ResponseField.count() dueAfterDays!: number;
}

export class HomeworkPlan implements PlanView {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ResponseField.textOrNull() description!: string | null;
  @ApiProperty({ type: [HomeworkPlanStep] }) steps!: HomeworkPlanStep[];
  @ResponseField.count() assignmentCount!: number;
  @ResponseField.count('The groups of its runs that are not canceled.') groupCount!: number;
  @ResponseField.oneOf(planStatuses) status!: PlanView['status'];
  @ResponseField.time() createdAt!: Date;
}

export class HomeworkPlanPage extends PageOf(HomeworkPlan) {}
