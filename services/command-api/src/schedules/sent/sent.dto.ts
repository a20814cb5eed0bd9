import {
  instanceStatuses,
  limits,
  MOST_CALENDAR_DAYS,
  sentScopes,
  sentStates,
  SOON_DAYS,
  type InstanceStatus,
  type SentScope,
  type SentState,
} from '@chalkpost/contract';
import { assignmentTypes, type AssignmentType } from '@chalkpost/homework';
import {
  calendarEntryKinds,
  sentActions,
  type CalendarEntryKind,
  type PartView,
  type SendingView,
  type SentAction,
  type SentDayView,
} from '@chalkpost/schedules';
import { ApiProperty, IntersectionType, OmitType, PickType } from '@nestjs/swagger';
import { SendingCounts } from '../../homework/instances/counts.dto';
import { PeopleNamed } from '../../homework/instances/instances.dto';
import { DateField } from '../../http/calendar-fields';
import { ChoiceField, CountField, IdField, TextField } from '../../http/fields';
import { ListQuery, PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

class SentNarrowing {
  @IdField('Group', { presence: 'optional', description: 'The figures are then those of its part.' })
  groupId?: string;

  @IdField('Person', { presence: 'optional', description: 'The figures and times are then their own.' })
  personId?: string;

  @ChoiceField(sentScopes, `\`current\` is what is open or held, or leaves within ${SOON_DAYS} days.`)
  state?: SentScope;

  @TextField('search', limits.search, {
    presence: 'optional',
    description: 'In the title. Case and accents are ignored.',
  })
  search?: string;
}

export class SentQuery extends IntersectionType(SentNarrowing, ListQuery) {
  @DateField({
    presence: 'optional',
    description: 'Only what is due, or is still to leave, on this day or later, in the teacher’s zone.',
  })
  from?: string;

  @DateField({ presence: 'optional', description: 'Likewise, on this day or earlier.' })
  to?: string;

  @ChoiceField(
    ['asc', 'desc'],
    'By due time. Unless set, `asc` for `current`, `open` and `coming`, and else `desc`.',
  )
  direction?: 'asc' | 'desc';
}

export class SentDaysQuery extends SentNarrowing {
  @DateField({ presence: 'optional', description: 'In the teacher’s zone. This week’s Monday unless set.' })
  from?: string;
  @DateField({
    presence: 'optional',
    description: `The last of at most ${MOST_CALENDAR_DAYS} days. Of 7 unless set.`,
  })
  to?: string;
  @CountField(10, 'How many entries a day gives at most. 3 unless set.') perDay?: number;
}

class SendingPerson {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
}

class SendingGroup
  extends PickType(SendingCounts, ['assignedCount', 'submittedCount', 'toReviewCount'])
  implements PartView
{
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
}

class Sending extends OmitType(SendingCounts, ['recipientCount']) implements SendingView {
  @ApiProperty({ format: 'uuid', description: 'Of its instance. A step has it before it is sent.' })
  id!: string;
  @ResponseField.id() assignmentId!: string;
  @ResponseField.id('or null') runId!: string | null;
  @ResponseField.numberOrNull('Its number in its run, from 0, for as long as it has no instance.')
  step!: number | null;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ResponseField.oneOf(sentStates) state!: SentState;
  @ResponseField.oneOf(instanceStatuses) status!: InstanceStatus;
  @ApiProperty({ description: 'It waits for the teacher, since it was due before it could be mailed.' })
  held!: boolean;
  @ApiProperty({ description: 'It is a step to come of a paused run.' }) paused!: boolean;
  @ApiProperty({ type: SendingPerson, nullable: true }) person!: SendingPerson | null;
  @ApiProperty({
    type: PeopleNamed,
    nullable: true,
    description: 'If it goes to chosen people. Over 100 are not named.',
  })
  people!: PeopleNamed | null;
  @ApiProperty({
    type: [SendingGroup],
    description:
      'The six oldest, or the one asked for, with their parts. With `personId`, their counts are 0.',
  })
  groups!: SendingGroup[];
  @ResponseField.count() groupCount!: number;
  @ResponseField.time('or null') sendAt!: Date | null;
  @ResponseField.time('or null') sentAt!: Date | null;
  @ResponseField.time('or null') dueDate!: Date | null;
  @ResponseField.actions(sentActions) allowedActions!: SentAction[];
}

export class SendingPage extends PageOf(Sending) {}

class SentEntry {
  @ResponseField.oneOf(calendarEntryKinds) kind!: CalendarEntryKind;
  @ApiProperty() sending!: Sending;
}

class SentDay implements SentDayView {
  @ApiProperty({ format: 'date' }) date!: string;
  @ResponseField.count('All its entries, of which `entries` are the first.') count!: number;
  @ApiProperty({ type: [SentEntry] }) entries!: SentEntry[];
}

export class SentDays {
  @ApiProperty({ type: [SentDay] }) items!: SentDay[];
}
