import type * as history from '@chalkpost/audit';
import {
  deliveries,
  instanceStatuses,
  questionKinds,
  recipientStatuses,
  type Delivery,
  type InstanceStatus,
  type QuestionKind,
  type RecipientStatus,
} from '@chalkpost/contract';
import { assignmentTypes, type Answers, type AssignmentType, type Question } from '@chalkpost/homework';
import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { SendingCounts } from '../../homework/instances/counts.dto';
import { QuestionMark } from '../../homework/recipients/recipients.dto';
import { ResponseField } from '../../http/response-fields';

class ReplayedPerson implements history.ReplayedPerson {
  @ApiProperty({ type: Boolean, required: false }) archived?: true;
  @ResponseField.id() id!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() email!: string;
  @ApiProperty() unsubscribed!: boolean;
  @ResponseField.textOrNull() guardianEmail!: string | null;
  @ApiProperty() guardianUnsubscribed!: boolean;
  @ApiProperty({ type: [String] }) groupIds!: string[];
}

class ReplayedGroup implements history.ReplayedGroup {
  @ApiProperty({ type: Boolean, required: false }) archived?: true;
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ResponseField.count() memberCount!: number;
}

class ReplayedAssignment implements history.ReplayedAssignment {
  @ResponseField.id() id!: string;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ApiProperty({ type: [String], required: false, description: 'Missing if it had none.' }) tags?: string[];
}

class AnnotationCounts {
  @ResponseField.count() inkedPages!: number;
  @ResponseField.count() recordings!: number;
  @ResponseField.count() files!: number;
}

@ApiExtraModels(QuestionMark)
class ReplayedRecipient implements history.ReplayedRecipient {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ResponseField.oneOf(recipientStatuses) status!: RecipientStatus;
  @ResponseField.oneOf(deliveries) delivery!: Delivery;
  @ResponseField.time() dueDate!: string;
  @ResponseField.time('or null') submittedAt!: string | null;
  @ApiProperty() late!: boolean;
  @ResponseField.time('or null') onTimeAt!: string | null;
  @ApiProperty() redo!: boolean;
  @ApiProperty({
    required: false,
    description: 'Missing if the teacher had added no ink, recording or file.',
  })
  annotations?: AnnotationCounts;
  @ApiProperty() answer!: string;
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'array', items: { type: 'string' } },
    description: 'By question id: the text, the options chosen, or the ids of files.',
  })
  answers!: Answers;
  @ApiProperty({
    type: 'object',
    additionalProperties: { allOf: [{ $ref: getSchemaPath(QuestionMark) }], nullable: true },
    description: 'By question id. Null while an answer awaits the teacher.',
  })
  marks!: Record<string, QuestionMark | null>;
  @ResponseField.textOrNull() feedback!: string | null;
  @ResponseField.numberOrNull() score!: number | null;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ResponseField.time('or null') reviewedAt!: string | null;
  @ApiProperty() marksHeld!: boolean;
}

class ReplayedQuestion implements Question {
  @ApiProperty() id!: string;
  @ResponseField.oneOf(questionKinds) kind!: QuestionKind;
  @ApiProperty({ description: 'Markdown.' }) prompt!: string;
  @ApiProperty() points!: number;
  @ApiProperty({ type: [String], required: false }) options?: string[];
}

class ReplayedInstance extends SendingCounts implements history.ReplayedInstance {
  @ResponseField.id() id!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'The name of its person, or those of its groups.' }) to!: string;
  @ApiProperty({ description: 'False for homework with nothing to hand in.' }) expectsWork!: boolean;
  @ResponseField.oneOf(instanceStatuses) status!: InstanceStatus;
  @ResponseField.time() dueDate!: string;
  @ApiProperty({ type: [ReplayedQuestion], description: 'Of a worksheet that has left.' })
  questions!: ReplayedQuestion[];
  @ApiProperty({ type: [ReplayedRecipient], description: 'None until it has left.' })
  recipients!: ReplayedRecipient[];
}

export class ReplayedState implements history.ReplayedState {
  @ResponseField.time() at!: string;
  @ApiProperty({ description: 'The moment that was asked for has not come, so `at` is the present.' })
  cutShort!: boolean;
  @ApiProperty({ type: [ReplayedPerson] }) people!: ReplayedPerson[];
  @ApiProperty({ type: [ReplayedGroup] }) groups!: ReplayedGroup[];
  @ApiProperty({ type: [ReplayedAssignment] }) assignments!: ReplayedAssignment[];
  @ApiProperty({ type: [ReplayedInstance] }) instances!: ReplayedInstance[];
  @ResponseField.textOrNull('For older assignments and instances. People and groups are whole on every page.')
  nextCursor!: string | null;
}
