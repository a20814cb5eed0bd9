import {
  deliveries,
  instanceStatuses,
  recipientStatuses,
  type Delivery,
  type InstanceStatus,
  type RecipientStatus,
} from '@chalkpost/contract';
import { assignmentTypes, type AssignmentType } from '@chalkpost/domain';
import type * as history from '@chalkpost/history';
import { ApiProperty } from '@nestjs/swagger';
import { Shown } from '../http/shown';
import { SendingCounts } from '../instances/counts.dto';

class ReplayedPerson implements history.ReplayedPerson {
  @Shown.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ApiProperty() unsubscribed!: boolean;
  @Shown.textOrNull() guardianEmail!: string | null;
  @ApiProperty() guardianUnsubscribed!: boolean;
  @ApiProperty({ type: [String] }) groupIds!: string[];
}

class ReplayedGroup implements history.ReplayedGroup {
  @Shown.id() id!: string;
  @ApiProperty() name!: string;
  @Shown.count() memberCount!: number;
}

class ReplayedAssignment implements history.ReplayedAssignment {
  @Shown.id() id!: string;
  @ApiProperty() title!: string;
  @Shown.oneOf(assignmentTypes) type!: AssignmentType;
}

class ReplayedRecipient implements history.ReplayedRecipient {
  @Shown.id() personId!: string;
  @ApiProperty() fullName!: string;
  @Shown.oneOf(recipientStatuses) status!: RecipientStatus;
  @Shown.oneOf(deliveries) delivery!: Delivery;
  @Shown.time() dueDate!: string;
  @Shown.time('or null') submittedAt!: string | null;
  @ApiProperty() late!: boolean;
  @Shown.time('or null') onTimeAt!: string | null;
  @ApiProperty() redo!: boolean;
}

class ReplayedInstance extends SendingCounts implements history.ReplayedInstance {
  @Shown.id() id!: string;
  @Shown.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'The name of its person, or those of its groups.' }) to!: string;
  @ApiProperty({ description: 'False for homework with nothing to hand in.' }) expectsWork!: boolean;
  @Shown.oneOf(instanceStatuses) status!: InstanceStatus;
  @Shown.time() dueDate!: string;
  @ApiProperty({ type: [ReplayedRecipient], description: 'None until it has left.' })
  recipients!: ReplayedRecipient[];
}

export class ReplayedState implements history.ReplayedState {
  @Shown.time() at!: string;
  @ApiProperty({ description: 'The moment that was asked for has not come, so `at` is the present.' })
  cutShort!: boolean;
  @ApiProperty({ type: [ReplayedPerson] }) people!: ReplayedPerson[];
  @ApiProperty({ type: [ReplayedGroup] }) groups!: ReplayedGroup[];
  @ApiProperty({ type: [ReplayedAssignment] }) assignments!: ReplayedAssignment[];
  @ApiProperty({ type: [ReplayedInstance] }) instances!: ReplayedInstance[];
  @Shown.textOrNull('For older assignments and instances. People and groups are whole on every page.')
  nextCursor!: string | null;
}
