import { limits } from '@chalkpost/contract';
import {
  assignmentTypes,
  submissionStatuses,
  type Answers,
  type AssignmentType,
  type AttemptView,
  type Breakdown,
  type DatedReview,
  type SubmissionStatus,
  type SubmissionView,
} from '@chalkpost/homework';
import { ApiProperty, IntersectionType, type ApiPropertyOptions } from '@nestjs/swagger';
import { ChoiceField, FlagField, IdField, TextField } from '../../http/fields';
import { ListQuery, PageOf, WorkQuery } from '../../http/lists';
import { ResponseField } from '../../http/response-fields';
import { FileInfo } from '../assignments/assignments.dto';
import { ScoreBreakdown } from '../marking/marking.dto';
import { ReviewedWork } from '../recipients/recipients.dto';

class WorkSearch {
  @IdField('Group', { presence: 'optional', description: 'Only the group’s work.' }) groupId?: string;

  @TextField('search', limits.search, {
    presence: 'optional',
    description: 'Words of the student’s name or of the title. Case and accents are ignored.',
  })
  search?: string;
}

export class SubmissionQuery extends IntersectionType(WorkQuery, WorkSearch) {
  @FlagField('Only what came late, or only what came on time.') late?: boolean;
  @FlagField('Only reviews that wait for a release, or only the others.') marksHeld?: boolean;
  @ChoiceField(submissionStatuses, '`submitted` awaits review.') status?: SubmissionStatus;
}

export class PendingQuery extends IntersectionType(ListQuery, WorkSearch) {
  @IdField('Homework', { presence: 'optional' }) instanceId?: string;
  @FlagField('If true, what is 14 days late or more, newest first, in place of all else.') missed?: boolean;
}

const FORMER_TICKS: ApiPropertyOptions = {
  type: [String],
  description: 'Ticked items that a correction has taken off the checklist.',
};

const FEEDBACK_HTML: ApiPropertyOptions = {
  required: false,
  description: 'Any feedback, with its formulas. It is safe to put in a page.',
};

class ChecklistItem {
  @ApiProperty() text!: string;
  @ApiProperty() ticked!: boolean;
}

class Submission extends ReviewedWork implements SubmissionView {
  @ResponseField.oneOf(assignmentTypes) type!: AssignmentType;
  @ResponseField.oneOf(submissionStatuses) status!: SubmissionStatus;
  @ApiProperty(FEEDBACK_HTML) feedbackHtml?: string;
  @ApiProperty() answer!: string;
  @ApiProperty({ type: [ChecklistItem] }) checklist!: ChecklistItem[];
  @ApiProperty(FORMER_TICKS) formerTicks!: string[];
  @ApiProperty({ type: [FileInfo] }) files!: FileInfo[];
  @ResponseField.textOrNull('The reply that brought it, if it came by mail.') replyId!: string | null;
  @ResponseField.time() submittedAt!: Date;
  @ResponseField.numberOrNull() maxScore!: number | null;
  @ApiProperty({ description: 'Its review waits for a release.' }) marksHeld!: boolean;
  @ApiProperty({ description: 'The homework holds new reviews for a release.' }) holdMarks!: boolean;
  @ResponseField.count() questionCount!: number;
  @ResponseField.numberOrNull('Null unless it is a worksheet that was answered on its page.') answeredCount!:
    number | null;
}

export class SubmissionPage extends PageOf(Submission) {}

class FormerAnswer {
  @ApiProperty() prompt!: string;
  @ApiProperty() answer!: string;
}

class EarlierReview implements DatedReview {
  @ResponseField.textOrNull() feedback!: string | null;
  @ApiProperty(FEEDBACK_HTML) feedbackHtml?: string;
  @ApiProperty({ type: Number, nullable: true }) score!: number | null;
  @ResponseField.time() reviewedAt!: string;
  @ApiProperty() redo!: boolean;
}

class Attempt implements AttemptView {
  @ResponseField.count(
    'From 1. It rises with the first hand-in after a review, so changes before one share it.',
  )
  number!: number;
  @ApiProperty() answer!: string;
  @ApiProperty({ type: [ChecklistItem] }) checklist!: ChecklistItem[];
  @ApiProperty(FORMER_TICKS) formerTicks!: string[];
  @ApiProperty({ type: [FileInfo] }) files!: FileInfo[];
  @ResponseField.textOrNull('The reply that brought it, if it came by mail.') replyId!: string | null;
  @ApiProperty({ type: String, format: 'date-time', nullable: true, description: 'Null for work on paper.' })
  submittedAt!: string | null;
  @ApiProperty({ description: 'Whether this very hand-in came after the due time.' }) late!: boolean;
  @ResponseField.textOrNull() feedback!: string | null;
  @ApiProperty(FEEDBACK_HTML) feedbackHtml?: string;
  @ApiProperty({ type: Number, nullable: true }) score!: number | null;
  @ResponseField.time('or null') reviewedAt!: string | null;
  @ApiProperty({ description: 'The review asked for the work again.' }) redo!: boolean;
  @ApiProperty({ description: 'The review was taken back, so its score does not count.' }) reopened!: boolean;
  @ApiProperty({ description: 'The student gets the review’s marks when they are released.' }) held!: boolean;
  @ApiProperty({ type: ScoreBreakdown, nullable: true }) breakdown!: Breakdown | null;
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'array', items: { type: 'string' } },
    description: 'By question id: the text, the options chosen, or the ids of files.',
  })
  answers!: Answers;
  @ApiProperty({ type: [FormerAnswer], description: 'To questions that a correction has taken out.' })
  formerAnswers!: FormerAnswer[];
  @ApiProperty({ type: [EarlierReview], description: 'Requests to redo it that came before this review.' })
  earlierReviews!: EarlierReview[];
}

export class AttemptPage extends PageOf(Attempt) {}
