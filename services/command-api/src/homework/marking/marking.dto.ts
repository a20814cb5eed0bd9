import {
  assignmentTypes,
  markingStates,
  type AnswerGroup,
  type AssignmentType,
  type Breakdown,
  type DeskStudent,
  type InboxItem,
  type MarkingState,
  type MarkSheetView,
  type QuestionFigures,
} from '@chalkpost/homework';
import { ApiExtraModels, ApiProperty, getSchemaPath, OmitType } from '@nestjs/swagger';
import { PageOf } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { FileInfo } from '../assignments/assignments.dto';
import { HomeworkMarking, QuestionInfo } from '../assignments/questions.dto';

class InboxEntry implements InboxItem {
  @ResponseField.id() instanceId!: string;
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ApiProperty({ description: 'The names of its groups, or of its people.' }) audience!: string;
  @ResponseField.time() dueDate!: Date;
  @ResponseField.count('Hand-ins that are not fully marked.') awaiting!: number;
  @ResponseField.count('Fully marked, and not yet returned.') marked!: number;
  @ResponseField.count('Reviews that wait for a release.') held!: number;
  @ResponseField.count('All its recipients.') total!: number;
}

export class InboxPage extends PageOf(InboxEntry) {}

class MarkingStudent implements DeskStudent {
  @ResponseField.id() personId!: string;
  @ApiProperty() fullName!: string;
  @ResponseField.oneOf(markingStates) state!: MarkingState;
  @ResponseField.time('or null') submittedAt!: Date | null;
  @ApiProperty() late!: boolean;
  @ResponseField.numberOrNull() score!: number | null;
}

export class InstanceMarking extends OmitType(HomeworkMarking, ['questions']) {
  @ResponseField.id() assignmentId!: string;
  @ApiProperty() title!: string;
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ApiProperty() audience!: string;
  @ApiProperty() instructionsHtml!: string;
  @ApiProperty({ description: 'Students whose work is returned see the right answers.' }) showsKey!: boolean;
  @ApiProperty({ type: [MarkingStudent], description: 'All who have handed in or have marks, by name.' })
  students!: MarkingStudent[];
}

class QuestionResult extends QuestionInfo implements QuestionFigures {
  @ApiProperty({ description: 'The start of the prompt, on one line of plain text.' }) excerpt!: string;
  @ResponseField.count('Students who have handed in, with or without an answer to it.') answered!: number;
  @ResponseField.count() awaiting!: number;
  @ResponseField.count('Those of `awaiting` that are in no group of equal answers, such as replies.')
  awaitingUngrouped!: number;
  @ResponseField.count() fullMarks!: number;
  @ResponseField.numberOrNull('Over the answers that are marked.') averagePoints!: number | null;
}

export class QuestionPage extends PageOf(QuestionResult) {}

/** A mark as the teacher gave it. Sending it again restores it. */
class GivenMark {
  @ResponseField.numberOrNull('Only if they were typed.') points!: number | null;
  @ApiProperty({ type: [String] }) rubricItemIds!: string[];
  @ResponseField.textOrNull() comment!: string | null;
}

class WholeMark {
  @ResponseField.numberOrNull() points!: number | null;
  @ApiProperty() given!: GivenMark;
}

class CountingMark extends WholeMark {
  @ResponseField.textOrNull() comment!: string | null;
  @ApiProperty({ type: [String] }) rubricItemIds!: string[];
  @ResponseField.oneOf(['key', 'hand'], 'or null') by!: 'key' | 'hand' | null;
}

class EqualAnswers extends CountingMark implements AnswerGroup {
  @ApiProperty() key!: string;
  @ApiProperty({ description: 'As one of the students gave it. Empty for those who gave none.' })
  answer!: string;
  @ApiProperty({ type: [String] }) values!: string[];
  @ApiProperty({ type: [FileInfo] }) files!: FileInfo[];
  @ResponseField.count() count!: number;
  @ResponseField.count() awaiting!: number;
  @ApiProperty({ type: [String] }) personIds!: string[];
}

export class AnswerPage extends PageOf(EqualAnswers) {}

class AnswerMark extends CountingMark {
  @ResponseField.textOrNull('Its group of equal answers. Null if it was not answered on the page.') key!:
    string | null;
}

@ApiExtraModels(AnswerMark)
export class RecipientMarks implements MarkSheetView {
  @ResponseField.time('or null') submittedAt!: Date | null;
  @ResponseField.oneOf(markingStates) state!: MarkingState;
  @ResponseField.numberOrNull() score!: number | null;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty({ description: 'The homework holds new reviews for a release.' }) holdMarks!: boolean;
  @ApiProperty() whole!: WholeMark;
  @ApiProperty({ type: 'object', additionalProperties: { $ref: getSchemaPath(AnswerMark) } })
  questions!: Record<string, AnswerMark>;
}

class TickedItem {
  @ApiProperty() text!: string;
  @ApiProperty() points!: number;
}

class ReturnedMark {
  @ResponseField.numberOrNull() points!: number | null;
  @ResponseField.textOrNull() comment!: string | null;
  @ApiProperty({ type: [TickedItem] }) rubric!: TickedItem[];
}

@ApiExtraModels(ReturnedMark)
export class ScoreBreakdown implements Breakdown {
  @ApiProperty({ type: 'object', additionalProperties: { $ref: getSchemaPath(ReturnedMark) } })
  marks!: Record<string, ReturnedMark>;
  @ApiProperty({ type: [TickedItem] }) rubric!: TickedItem[];
}
