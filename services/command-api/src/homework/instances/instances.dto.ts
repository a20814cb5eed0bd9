import { instanceStatuses, limits, reminderFrequencies, type InstanceStatus } from '@chalkpost/contract';
import {
  assignmentTypes,
  attentions,
  instanceActions,
  instanceSorts,
  type AssignmentType,
  type Attention,
  type ChosenPeople,
  type InstanceAction,
  type InstanceSort,
  type InstanceView,
} from '@chalkpost/homework';
import { ApiProperty, ApiPropertyOptional, IntersectionType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { IsObject, IsOptional, ValidateNested } from 'class-validator';
import { Acknowledgement } from '../../http/command-routes';
import { ChoiceField, FlagField, IdField, IdListField, TextField } from '../../http/fields';
import { PageOf, SubjectQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { GroupName } from '../../roster/groups/groups.dto';
import { HomeworkText, NewAssignment } from '../assignments/assignments.dto';
import { SendingCounts } from './counts.dto';

export const TIME = '`2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset.';

export const REMIND_COUNT = 'How many `remind` would reach now.';

export class NewInstance {
  @IdField('Assignment', { presence: 'optional', description: 'Give this or `quick`.' })
  assignmentId?: string;

  @ApiPropertyOptional({
    type: NewAssignment,
    description: 'Homework that is written for this sending. Without `keep`, it is not added to the list.',
  })
  @IsOptional()
  @IsObject()
  @ValidateNested()
  @Type(() => NewAssignment)
  quick?: NewAssignment;

  @FlagField('With `quick`: also add it to the list of homework.')
  keep?: boolean;

  @IdField('Person', {
    presence: 'optional',
    description: 'Give this, or another of the fields that name people or groups.',
  })
  personId?: string;

  @IdListField(
    'Person',
    limits.recipients,
    'Chosen people, who share one sending. An id that is given twice counts once.',
  )
  personIds?: string[];

  @IdField('Group', { presence: 'optional' })
  groupId?: string;

  @IdListField('Group', limits.groupsAtOnce, 'Someone in several of them is mailed once.')
  groupIds?: string[];

  @TextField('dueDate', 40, { description: `${TIME} A date alone means 23:59:59.` })
  dueDate!: string;

  @TextField('scheduledSendDate', 40, {
    presence: 'optional',
    description: `${TIME} A date alone means 09:00. Now, unless set.`,
  })
  scheduledSendDate?: string;

  @FlagField('On unless set.')
  remindersEnabled?: boolean;

  @ChoiceField(reminderFrequencies, '3 unless set.')
  reminderFrequencyDays?: number;
}

export class CreatedInstance extends Acknowledgement {
  @ResponseField.id() assignmentId!: string;
}

export class Rescheduling {
  @TextField('scheduledSendDate', 40, { presence: 'clearable', description: `${TIME} Null means now.` })
  scheduledSendDate?: string | null;

  @TextField('dueDate', 40, { presence: 'optional', description: TIME })
  dueDate?: string;
}

export class InstanceQuery extends SubjectQuery {
  @FlagField('If true, only those that are pending, sent, due or overdue.') active?: boolean;
  @FlagField('If true, only those that `sendOpenHomework` would send to a new member.') offered?: boolean;
  @FlagField('Only those that have not left yet or, if false, only the others.') scheduled?: boolean;
  @ChoiceField(attentions, 'Only those with recipients whom the dashboard counts so.') needs?: Attention;
  @TextField('search', limits.search, {
    presence: 'optional',
    description: 'In the title, and in the names of its people or groups. Case and accents are ignored.',
  })
  search?: string;
  @ChoiceField(instanceSorts, '`createdAt` unless set. `status` goes from the most urgent.')
  sort?: InstanceSort;
  @ChoiceField(['asc', 'desc'], '`desc` unless set.') direction?: 'asc' | 'desc';
}

class Addressee {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
}

export class PeopleNamed implements ChosenPeople {
  @ResponseField.count() count!: number;
  @ApiProperty({ type: [String], description: 'The first three.' }) names!: string[];
}

export class Instance extends SendingCounts implements InstanceView {
  @ResponseField.id() id!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ApiProperty({ description: 'False for quick homework.' }) isReusable!: boolean;
  @ResponseField.id('or null') runId!: string | null;
  @ResponseField.oneOf(instanceStatuses) status!: InstanceStatus;
  @ResponseField.id('or null') personId!: string | null;
  @ApiProperty({ type: Addressee, nullable: true }) person!: Addressee | null;
  @ApiProperty({
    type: PeopleNamed,
    nullable: true,
    description: 'Null unless it goes to several chosen people.',
  })
  people!: PeopleNamed | null;
  @ResponseField.id('or null') groupId!: string | null;
  @ApiProperty({ type: [GroupName] }) groups!: GroupName[];
  @ApiProperty() isGroupAssignment!: boolean;
  @ResponseField.time() dueDate!: Date;
  @ResponseField.oneOf(['immediate', 'scheduled']) sendMode!: 'immediate' | 'scheduled';
  @ResponseField.time('or null') scheduledSendDate!: Date | null;
  @ResponseField.time('or null') sentAt!: Date | null;
  @ApiProperty({ description: 'The zone that its mail names, and that reminders keep to.' })
  timeZone!: string;
  @ResponseField.time('or null') lastReminderSent!: Date | null;
  @ResponseField.time('or null') nextReminderAt!: Date | null;
  @ApiProperty() remindersEnabled!: boolean;
  @ResponseField.count() reminderFrequencyDays!: number;
  @ResponseField.count(
    'People for whom it waits for the teacher, since it was due before it could be mailed.',
  )
  heldCount!: number;
  @ResponseField.count(REMIND_COUNT) remindCount!: number;
  @ResponseField.time('or null') correctedAt!: Date | null;
  @ResponseField.actions(instanceActions) allowedActions!: InstanceAction[];
  @ResponseField.time() createdAt!: Date;
}

/** The text is as sent or corrected, whatever has become of the assignment since. */
export class InstanceDetails extends IntersectionType(Instance, HomeworkText) {}

export class InstancePage extends PageOf(Instance) {
  @ApiProperty({
    type: 'integer',
    nullable: true,
    description: 'With `active`: how many match, on all pages.',
  })
  total!: number | null;
}
