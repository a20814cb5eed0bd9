import { limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import { assignmentTypes, type AssignmentType } from '@chalkpost/homework';
import { markdownFault } from '@chalkpost/mail';
import type { AssignmentView } from '@chalkpost/schedules';
import { ApiProperty, IntersectionType, PartialType } from '@nestjs/swagger';
import { ChoiceField, FlagField, IdListField, LinesField, TextField } from '../../http/fields';
import { ItemsField } from '../../http/items-field';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { MaximumField } from './marking-fields';
import { HomeworkMarking, NewQuestion, NewRubricItem } from './questions.dto';
import { TagsField } from './tags-field';

export class NewAssignment {
  @TextField('Title', limits.title)
  title!: string;

  @TextField('Instructions', limits.text, {
    missing: 'Instructions are required',
    description: 'Markdown.',
    check: markdownFault,
  })
  instructions!: string;

  @TextField('Description', limits.text, {
    presence: 'clearable',
    description: 'For the teacher. Students do not see it.',
  })
  description?: string | null;

  @ChoiceField(assignmentTypes, '`text` unless set. `none` has nothing to hand in.')
  type?: AssignmentType;

  @LinesField(
    'Checklist',
    limits.checklistItems,
    limits.title,
    'What the student ticks, if the type is `checklist`.',
  )
  checklist?: string[];

  @IdListField('File', limits.files, 'Files from `POST /files`.')
  attachmentIds?: string[];

  @ItemsField(
    NewQuestion,
    ['Question', 'questions'],
    limits.questions,
    'What the student answers, if the type is `worksheet`.',
  )
  questions?: NewQuestion[];

  @ItemsField(
    NewRubricItem,
    ['Rubric item', 'rubric items'],
    limits.rubricItems,
    'What the teacher ticks when marking.',
  )
  rubric?: NewRubricItem[];

  @MaximumField('What a score is out of. For a worksheet it is always the sum of the points.')
  maxScore?: number | null;

  @FlagField('Students get no marks until they are released. Off unless set.')
  holdMarks?: boolean;

  @TagsField('For the teacher. Students do not see them. Tags that differ only in case are one.')
  tags?: string[];
}

export class FileInfo implements StoredFile {
  @ResponseField.id() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ description: 'Found from the content.' }) mediaType!: string;
  @ResponseField.count('In bytes.') size!: number;
  @ApiProperty({ required: false, description: 'True once it has been removed from the storage.' })
  removed?: boolean;
}

/** The parts of a homework's text that an assignment and an instance both show. */
export class HomeworkText extends HomeworkMarking {
  @ApiProperty({ description: 'Markdown.' }) instructions!: string;
  @ApiProperty({ description: 'As students see them. It is safe to put in a page.' })
  instructionsHtml!: string;
  @ApiProperty({ type: [String] }) checklist!: string[];
  @ApiProperty({ type: [FileInfo] }) attachments!: FileInfo[];
}

export class AssignmentChanges extends PartialType(NewAssignment, { skipNullProperties: false }) {}

export class Assignment implements AssignmentView {
  @ResponseField.id() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ description: 'Markdown.' }) instructions!: string;
  @ApiProperty({ type: [String] }) checklist!: string[];
  @ApiProperty({ type: [FileInfo] }) attachments!: FileInfo[];
  @ApiProperty({
    description: 'The start of the instructions as students see them, on one line of plain text.',
  })
  excerpt!: string;
  @ResponseField.textOrNull() description!: string | null;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ResponseField.count() questionCount!: number;
  @ApiProperty({ description: 'False for quick homework, which is not in the library.' })
  isReusable!: boolean;
  @ApiProperty({ type: [String] }) tags!: string[];
  @ResponseField.count('Sendings that have not left yet. Deleting the assignment cancels them.')
  scheduledCount!: number;
  @ResponseField.time('or null') lastSentAt!: Date | null;
  @ResponseField.textOrNull(
    'The first three groups or people of the last sending that left, and how many more.',
  )
  lastSentTo!: string | null;
  @ResponseField.id('or null') lastInstanceId!: string | null;
  /** For quick homework, the sending that has its newest text. */
  @ResponseField.id('or null') textInstanceId!: string | null;
  @ResponseField.time() createdAt!: Date;
  @ResponseField.time() updatedAt!: Date;
  @ResponseField.time('or null') deletedAt!: Date | null;
}

export class AssignmentDetails extends IntersectionType(Assignment, HomeworkText) {}

export class AssignmentPage extends PageOf(Assignment) {}
