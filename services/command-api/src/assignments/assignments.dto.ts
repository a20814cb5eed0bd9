import { assignmentTypes, limits, type AssignmentContent, type AssignmentType } from '@chalkpost/domain';
import type { AssignmentView } from '@chalkpost/read-models';
import { ApiProperty, PartialType } from '@nestjs/swagger';
import { ChoiceField, TextField } from '../http/fields';
import { PageOf } from '../http/lists';
import { Shown } from '../http/shown';

export class NewAssignment {
  @TextField('Title', limits.title)
  title!: string;

  @TextField('Instructions', limits.text, { missing: 'Instructions are required' })
  instructions!: string;

  @TextField('Description', limits.text, {
    presence: 'clearable',
    description: 'For the teacher. Students do not see it.',
  })
  description?: string | null;

  @ChoiceField(assignmentTypes, '`text` unless set.')
  type?: AssignmentType;
}

export function toContent({
  title,
  instructions,
  description = null,
  type = 'text',
}: NewAssignment): AssignmentContent {
  return { title, instructions, description, type };
}

export class AssignmentChanges extends PartialType(NewAssignment, { skipNullProperties: false }) {}

export class Assignment implements AssignmentView {
  @Shown.id() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() instructions!: string;
  @Shown.textOrNull() description!: string | null;
  @Shown.oneOf(assignmentTypes) type!: AssignmentType;
  @ApiProperty({ description: 'False for quick homework, which is not listed.' }) isReusable!: boolean;
  @Shown.count('Sendings that have not left yet. Deleting the assignment cancels them.')
  scheduledCount!: number;
  @Shown.time() createdAt!: Date;
  @Shown.time() updatedAt!: Date;
  @Shown.time('or null') deletedAt!: Date | null;
}

export class AssignmentPage extends PageOf(Assignment) {}
