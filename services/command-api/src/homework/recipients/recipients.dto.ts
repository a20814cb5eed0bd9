import { deliveries, recipientStatuses, type Delivery, type RecipientStatus } from '@chalkpost/contract';
import {
  noMailReasons,
  recipientActions,
  type NoMailReason,
  type PlaceInGroup,
  type RecipientAction,
  type RecipientView,
} from '@chalkpost/homework';
import { faults, type Fault } from '@chalkpost/mail';
import { ApiExtraModels, ApiProperty, ApiPropertyOptional, getSchemaPath } from '@nestjs/swagger';
import { FlagField, IdField } from '../../http/fields';
import { ListQuery, PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';

/** Whose work it is, and for what. */
export class WorkName {
  @ResponseField.id() instanceId!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
}

export class ReviewedWork extends WorkName {
  @ResponseField.time() dueDate!: Date;
  @ApiProperty({
    description: 'Whether the work came after the due time. A later change does not make it late.',
  })
  late!: boolean;
  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'When the work was in on time, if it has been changed after the due time.',
  })
  onTimeAt!: Date | null;
  @ResponseField.oneOf(noMailReasons, 'or null') noMailReason!: NoMailReason | null;
  @ResponseField.textOrNull() feedback!: string | null;
  @ApiProperty({ type: Number, nullable: true }) score!: number | null;
  @ResponseField.time('or null') reviewedAt!: Date | null;
  @ResponseField.actions(recipientActions) allowedActions!: RecipientAction[];
}

export class QuestionMark {
  @ApiProperty() points!: number;
  @ResponseField.textOrNull() comment!: string | null;
}

class InGroup implements PlaceInGroup {
  @ApiProperty() hasLeft!: boolean;
  @ApiProperty({ type: [String], description: 'The names of the sending’s other groups that they are in.' })
  alsoIn!: string[];
}

@ApiExtraModels(QuestionMark)
export class Recipient extends ReviewedWork implements RecipientView {
  @ApiProperty() email!: string;
  @ResponseField.oneOf(recipientStatuses) status!: RecipientStatus;
  @ResponseField.oneOf(deliveries) delivery!: Delivery;
  @ApiProperty({ description: 'It was due before it could be mailed, and waits for the teacher.' })
  held!: boolean;
  @ResponseField.textOrNull('Why the mail was not delivered or, while it is queued, why it is delayed.')
  deliveryDetail!: string | null;
  @ResponseField.oneOf(faults, 'or null') deliveryFault!: Fault | null;
  @ResponseField.oneOf(faults, 'or null') feedbackFault!: Fault | null;
  @ResponseField.textOrNull('Why the mail with their feedback was not delivered.') feedbackDetail!:
    string | null;
  @ResponseField.time('or null') sentAt!: Date | null;
  @ResponseField.time('or null') lastReminderSent!: Date | null;
  @ResponseField.time('or null') nextReminderAt!: Date | null;
  @ResponseField.time('or null') submittedAt!: Date | null;
  @ApiProperty({ description: 'They were asked to redo it, and have not handed in since.' }) redo!: boolean;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty({
    description: 'The work is reviewed, and the student gets the marks when they are released.',
  })
  marksHeld!: boolean;
  @ApiProperty({
    type: 'object',
    additionalProperties: { allOf: [{ $ref: getSchemaPath(QuestionMark) }], nullable: true },
    description:
      'By question id. Null while an answer awaits the teacher. `score` is their sum once all are marked.',
  })
  marks!: Record<string, QuestionMark | null>;
  @ApiPropertyOptional({ type: InGroup, description: 'In a sending’s list, with `groupId`.' })
  inGroup?: InGroup;
}

export class RecipientPage extends PageOf(Recipient) {}

export class LinkQuery extends ListQuery {
  @IdField('Recipient', { presence: 'optional' }) personId?: string;
}

export class RecipientQuery extends LinkQuery {
  @IdField('Group', {
    presence: 'optional',
    description: 'Only those who are in it, or have been since the sending left.',
  })
  groupId?: string;
  @FlagField('If true, only those whom the homework that they owe, or their feedback, has not reached.')
  undelivered?: boolean;
}

class RecipientLink {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty() url!: string;
}

export class LinkPage extends PageOf(RecipientLink) {}
