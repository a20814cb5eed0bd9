import { assignmentTypes, type AssignmentType } from '@chalkpost/domain';
import { submissionStatuses, type SubmissionStatus, type SubmissionView } from '@chalkpost/read-models';
import { ApiProperty } from '@nestjs/swagger';
import { FileInfo } from '../assignments/assignments.dto';
import { ChoiceField, FlagField } from '../http/fields';
import { ListQuery, PageOf, WorkQuery } from '../http/lists';
import { Shown } from '../http/shown';
import { ReviewedWork } from '../recipients/recipients.dto';

export class SubmissionQuery extends WorkQuery {
  @ChoiceField(submissionStatuses, '`submitted` awaits review.') status?: SubmissionStatus;
}

export class PendingQuery extends ListQuery {
  @FlagField('If true, what is 14 days late or more, newest first, in place of all else.') missed?: boolean;
}

class ChecklistItem {
  @ApiProperty() text!: string;
  @ApiProperty() ticked!: boolean;
}

class Submission extends ReviewedWork implements SubmissionView {
  @Shown.oneOf(assignmentTypes) type!: AssignmentType;
  @Shown.oneOf(submissionStatuses) status!: SubmissionStatus;
  @ApiProperty() answer!: string;
  @ApiProperty({ type: [ChecklistItem] }) checklist!: ChecklistItem[];
  @ApiProperty({ type: [FileInfo] }) files!: FileInfo[];
  @Shown.textOrNull('The reply that brought it, if it came by mail.') replyId!: string | null;
  @Shown.time() submittedAt!: Date;
}

export class SubmissionPage extends PageOf(Submission) {}
