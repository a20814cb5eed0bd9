import {
  assignmentTypes,
  deliveries,
  instanceStatuses,
  recipientStatuses,
  type AssignmentType,
  type Delivery,
  type InstanceStatus,
  type RecipientStatus,
} from '@chalkpost/domain';
import type * as history from '@chalkpost/history';
import { ApiProperty } from '@nestjs/swagger';
import { Shown } from '../http/shown';

class ReplayedPerson implements history.ReplayedPerson {
  @Shown.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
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
}

class ReplayedInstance implements history.ReplayedInstance {
  @Shown.id() id!: string;
  @Shown.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'The name of its person, or those of its groups.' }) to!: string;
  @Shown.oneOf(instanceStatuses) status!: InstanceStatus;
  @Shown.time() dueDate!: string;
  @Shown.count() recipientCount!: number;
  @Shown.count() submittedCount!: number;
  @Shown.count() canceledCount!: number;
  @ApiProperty({ type: [ReplayedRecipient], description: 'None until it has left.' })
  recipients!: ReplayedRecipient[];
}

export class ReplayedState implements history.ReplayedState {
  @Shown.time() at!: string;
  @ApiProperty({ type: [ReplayedPerson] }) people!: ReplayedPerson[];
  @ApiProperty({ type: [ReplayedGroup] }) groups!: ReplayedGroup[];
  @ApiProperty({ type: [ReplayedAssignment] }) assignments!: ReplayedAssignment[];
  @ApiProperty({ type: [ReplayedInstance] }) instances!: ReplayedInstance[];
  @Shown.textOrNull('For older assignments and instances. People and groups are whole on every page.')
  nextCursor!: string | null;
}
