import { instanceStatuses, type InstanceStatus } from '@chalkpost/contract';
import { partActions, type ChosenPerson, type GroupPart, type PartAction } from '@chalkpost/homework';
import { ApiProperty } from '@nestjs/swagger';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { SendingCounts } from './counts.dto';
import { REMIND_COUNT } from './instances.dto';

class InstancePart extends SendingCounts implements GroupPart {
  @ResponseField.id() groupId!: string;
  @ApiProperty() name!: string;
  @ResponseField.oneOf(instanceStatuses) status!: InstanceStatus;
  @ApiProperty({ type: String, format: 'date-time', description: 'The earliest among its recipients.' })
  dueDate!: Date;
  @ResponseField.count(REMIND_COUNT) remindCount!: number;
  @ResponseField.actions(partActions) allowedActions!: PartAction[];
}

export class InstancePartPage extends PageOf(InstancePart) {}

class ChosenAddressee implements ChosenPerson {
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ResponseField.time() assignedAt!: Date;
}

export class ChosenAddresseePage extends PageOf(ChosenAddressee) {}
