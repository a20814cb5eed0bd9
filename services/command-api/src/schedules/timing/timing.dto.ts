import { limits } from '@chalkpost/contract';
import {
  decisionKinds,
  type DecisionView,
  type OtherZonesView,
  type StepDecision,
} from '@chalkpost/schedules';
import { ApiProperty } from '@nestjs/swagger';
import { TIME } from '../../homework/instances/instances.dto';
import { field, IdField, TextField } from '../../http/fields';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

export class NewDueDate {
  @TextField('dueDate', 40, { description: TIME }) dueDate!: string;
}

export class StepToSkip implements StepDecision {
  @field({
    schema: { type: 'integer', minimum: 0, maximum: limits.runDays, description: 'Its place, from 0.' },
    fault: (value, name) =>
      Number.isInteger(value) && Number(value) >= 0 ? undefined : `${name} must be a whole number from 0`,
  })
  step!: number;

  @IdField('Person', {
    presence: 'optional',
    description: 'One of those who are stuck. All of them, unless set.',
  })
  personId?: string;
}

export class StepToSend extends StepToSkip {
  @TextField('dueDate', 40, {
    presence: 'optional',
    description: `For a held step. ${TIME} Unless set, its days count from today.`,
  })
  dueDate?: string;
}

class Decision implements DecisionView {
  @ResponseField.oneOf(decisionKinds) kind!: DecisionView['kind'];
  @ApiProperty() title!: string;
  @ResponseField.textOrNull('The names of its people or groups.') audience!: string | null;
  @ResponseField.id() assignmentId!: string;
  @ResponseField.id('or null') instanceId!: string | null;
  @ResponseField.id('or null') runId!: string | null;
  @ApiProperty({ type: 'integer', nullable: true }) step!: number | null;
}

export class DecisionPage extends PageOf(Decision) {}

export class OtherZones implements OtherZonesView {
  @ApiProperty({ type: [String], description: 'Scheduled sendings.' }) instanceIds!: string[];
  @ApiProperty({ type: [String], description: 'Plans and repeats that are running or paused.' })
  runIds!: string[];
  @ApiProperty({ type: [String], description: 'The zones that they keep to.' }) timeZones!: string[];
}
